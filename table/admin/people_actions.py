"""What the operator can do about one person at one table, or about their browser everywhere."""

from django.contrib import messages
from django.contrib.admin.models import CHANGE
from django.db import transaction

from table.access import seat_links
from table.access.sharing import site_origin
from table.admin.actions import ActionRequest, Deed
from table.admin.forms import ClaimantForm, ClaimForm, GiftForm, RemovalForm
from table.models import Browser, Seat
from table.ritual import commands as c
from table.ritual.refusal import Refusal

BAN = (
    "The browser is removed from every open table and cannot join another. Bets being dealt are "
    "still paid. A ban only knows a browser, so consider locking the table too."
)
ERASE = (
    "The name becomes “Guest” and a number, and all that they said is wiped. Their bets and "
    "chips stay, so the ledger still adds up. This cannot be undone."
)


@transaction.atomic
def _set_ban(browsers: list[Browser], order: ActionRequest, banned: bool) -> None:
    if not browsers:
        raise Refusal("not_allowed", "no_browser")
    for browser in browsers:
        if Browser.objects.filter(id=browser.id, banned=not banned).update(banned=banned):
            order.log(browser, CHANGE, "Banned." if banned else "Lifted the ban.")
        if banned:
            for seat in Seat.objects.of(browser.id).filter(table__closed_at=None).order_by("id"):
                order.play(seat.table_id, c.Remove(seat.key))


def _erase(seat: Seat, order: ActionRequest) -> None:
    """Under the number of the seat that they have now, if this is a former name of theirs."""
    now = seat.person and seat.person.seats.filter(former=False).first()
    order.play(seat.table_id, c.Forget((now or seat).key))


@transaction.atomic
def _erase_everywhere(browser: Browser, order: ActionRequest) -> None:
    seats = Seat.objects.filter(person__browsers=browser).order_by("id")
    for seat in {seat.person_id: seat for seat in seats}.values():
        _erase(seat, order)


def _vouch(seat: Seat, order: ActionRequest) -> None:
    order.play(seat.table_id, c.Vouch(order.chosen["claim"], allow=True))


def _make_link(seat: Seat, order: ActionRequest) -> None:
    if seat.table.closed_at or not seat_links.movable().filter(id=seat.id).exists():
        raise Refusal("not_allowed", "no_open_seat")
    link = seat_links.new_link(site_origin(order.request), seat, seat_links.OPERATORS)
    messages.info(order.request, f"Send this to {seat}, to open within an hour: {link}")


def _remove(seat: Seat, order: ActionRequest) -> None:
    order.play(seat.table_id, c.Remove(seat.key, **order.chosen))


def _give(seat: Seat, order: ActionRequest) -> None:
    order.play(seat.table_id, c.Give(seat.key, order.chosen["amount"], seat.bought_in))


def _in_play(seat: Seat) -> bool:
    return not (seat.table.closed_at or seat.removed_by or seat.former)


def _muting(name: str, on: bool) -> Deed[Seat]:
    return Deed(
        name,
        name.title(),
        lambda seat, order: order.play(seat.table_id, c.Mute(seat.key, on)),
        lambda seat: (
            _in_play(seat)
            and not seat.bot
            and (seat.muted_by != "operator" if on else seat.muted_by)
        ),
    )


SEAT_DEEDS: tuple[Deed[Seat], ...] = (
    Deed(
        "vouch",
        "Let them in",
        _vouch,
        lambda seat: _in_play(seat) and seat.claims,
        "Someone on another browser says that this is them. Ask for the number on their screen.",
        ClaimForm,
        most=1,
    ),
    Deed(
        "give",
        "Give chips",
        _give,
        lambda seat: _in_play(seat) and seat.bought_in,
        "The gift goes in the ledger, and the table is told.",
        lambda data, seats: GiftForm(data),
        lambda seat: seat.bought_in,
    ),
    _muting("mute", on=True),
    _muting("unmute", on=False),
    Deed(
        "make_host",
        "Make host",
        lambda seat, order: order.play(seat.table_id, c.MakeHost(seat.key)),
        lambda seat: (
            _in_play(seat) and seat.seated and not seat.bot and seat.id != seat.table.owner_id
        ),
    ),
    Deed(
        "hand_seat",
        "Hand the seat over",
        lambda seat, order: order.play(seat.table_id, c.HandSeat(seat.key, order.chosen["to"].key)),
        lambda seat: _in_play(seat) and seat.bought_in and seat.lost_at,
        "Between coups, a disconnected seat and its chips can go to someone at the rail.",
        ClaimantForm,
        most=1,
    ),
    Deed(
        "seat_link",
        "Make a link to this seat",
        _make_link,
        lambda seat: _in_play(seat) and not seat.bot,
        "Whoever opens the link gets this seat and its chips, and its old browsers are signed out.",
        most=1,
    ),
    Deed(
        "sign_out",
        "Sign the browser out",
        lambda seat, order: order.play(seat.table_id, c.Transfer(seat.key, None)),
        lambda seat: _in_play(seat) and seat.browsers,
        "The browser loses this seat at once. The seat keeps its chips, and can be handed over.",
        grave=True,
    ),
    Deed(
        "remove",
        "Remove",
        _remove,
        _in_play,
        "Their browser cannot sit at this table again. A bet in a coup being dealt is still paid.",
        lambda data, seats: RemovalForm(data),
        grave=True,
    ),
    Deed(
        "ban",
        "Ban",
        lambda seat, order: _set_ban(seat.browsers, order, banned=True),
        lambda seat: any(not browser.banned for browser in seat.browsers),
        BAN,
        permission="change_browser",
        grave=True,
    ),
    Deed(
        "unban",
        "Lift the ban",
        lambda seat, order: _set_ban(seat.browsers, order, banned=False),
        lambda seat: any(browser.banned for browser in seat.browsers),
        permission="change_browser",
    ),
    Deed(
        "erase",
        "Erase name and talk",
        _erase,
        lambda seat: not seat.bot,
        ERASE,
        grave=True,
    ),
)
BROWSER_DEEDS: tuple[Deed[Browser], ...] = (
    Deed(
        "ban",
        "Ban",
        lambda browser, order: _set_ban([browser], order, banned=True),
        lambda browser: not browser.banned,
        BAN,
        grave=True,
    ),
    Deed(
        "unban",
        "Lift the ban",
        lambda browser, order: _set_ban([browser], order, banned=False),
        lambda browser: browser.banned,
    ),
    Deed(
        "erase",
        "Erase name and talk at every table",
        _erase_everywhere,
        warning=ERASE,
        permission="change_seat",
        grave=True,
    ),
)
