"""What the operator can do about one person at one table, or about their browser everywhere."""

from django.contrib.admin.models import CHANGE
from django.db import transaction

from table.admin.deeds import Deed, Order
from table.admin.forms import ClaimantForm, GiftForm, RemovalForm
from table.models import Player, Seat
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
def _set_ban(player: Player | None, order: Order, banned: bool) -> None:
    if player is None:
        raise Refusal("not_allowed", "No browser holds this seat.")
    if Player.objects.filter(id=player.id, banned=not banned).update(banned=banned):
        order.log(player, CHANGE, "Banned." if banned else "Lifted the ban.")
    if banned:
        for seat in player.seats.filter(table__closed_at=None, removed=False).order_by("id"):
            order.play(seat.table_id, c.Remove(seat.key))


@transaction.atomic
def _erase_everywhere(player: Player, order: Order) -> None:
    for seat in player.seats.order_by("id"):
        order.play(seat.table_id, c.Forget(seat.key))


def _give(seat: Seat, order: Order) -> None:
    order.play(seat.table_id, c.Give(seat.key, order.chosen["amount"], seat.bought_in))


def _in_play(seat: Seat) -> bool:
    return not seat.table.closed_at and not seat.removed


def _muting(name: str, on: bool) -> Deed[Seat]:
    return Deed(
        name,
        name.title(),
        lambda seat, order: order.play(seat.table_id, c.Mute(seat.key, on)),
        lambda seat: _in_play(seat) and not seat.bot and seat.muted != on,
    )


SEAT_DEEDS: tuple[Deed[Seat], ...] = (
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
            _in_play(seat) and seat.seated and not seat.bot and seat.id != seat.table.host_id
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
        "sign_out",
        "Sign the browser out",
        lambda seat, order: order.play(seat.table_id, c.Transfer(seat.key, None)),
        lambda seat: _in_play(seat) and seat.player,
        "The browser loses this seat at once. The seat keeps its chips, and can be handed over.",
        grave=True,
    ),
    Deed(
        "remove",
        "Remove",
        lambda seat, order: order.play(seat.table_id, c.Remove(seat.key, order.chosen["lock"])),
        _in_play,
        "Their browser cannot sit at this table again. A bet in a coup being dealt is still paid.",
        lambda data, seats: RemovalForm(data),
        grave=True,
    ),
    Deed(
        "ban",
        "Ban",
        lambda seat, order: _set_ban(seat.player, order, banned=True),
        lambda seat: seat.player and not seat.player.banned,
        BAN,
        permission="change_player",
        grave=True,
    ),
    Deed(
        "unban",
        "Lift the ban",
        lambda seat, order: _set_ban(seat.player, order, banned=False),
        lambda seat: seat.player and seat.player.banned,
        permission="change_player",
    ),
    Deed(
        "erase",
        "Erase name and talk",
        lambda seat, order: order.play(seat.table_id, c.Forget(seat.key)),
        lambda seat: not seat.bot,
        ERASE,
        grave=True,
    ),
)
PLAYER_DEEDS: tuple[Deed[Player], ...] = (
    Deed(
        "ban",
        "Ban",
        lambda player, order: _set_ban(player, order, banned=True),
        lambda player: not player.banned,
        BAN,
        grave=True,
    ),
    Deed(
        "unban",
        "Lift the ban",
        lambda player, order: _set_ban(player, order, banned=False),
        lambda player: player.banned,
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
