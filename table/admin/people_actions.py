"""What the operator can do about one person at one table, or about their browser everywhere."""

from typing import Any

from django.contrib import admin, messages
from django.db import transaction
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from table import clubs
from table.access import seat_links
from table.access.sharing import site_origin
from table.admin.actions import ActionAdmin, ActionRequest, EachRow
from table.admin.forms import ClaimantForm, ClaimForm, GiftForm, RemovalForm
from table.models import Browser, Seat
from table.ritual import commands as c
from table.ritual.people.powers import over_person
from table.ritual.refusal import Refusal
from table.store.load import load

BAN = _(
    "The browser is removed from every open table and cannot join another. Bets being dealt are "
    "still paid. A ban only knows a browser, so consider locking the table too."
)
ERASE = _(
    "The name becomes “Guest” and a number, and all that they said is wiped, at every table "
    "of their club and in its results. Their bets and chips stay, so the ledger still adds up. "
    "This cannot be undone."
)


class BanActions(ActionAdmin[Any]):
    """For a browser, or for those that hold a seat."""

    def has_change_seat_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("table.change_seat")

    def has_change_browser_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("table.change_browser")

    @admin.action(permissions=["change_browser"], description=_("Ban"))
    @EachRow(BAN, grave=True)
    def ban(self, row: Seat | Browser, asked: ActionRequest) -> None:
        self._set_ban(row, asked, banned=True)

    @admin.action(permissions=["change_browser"], description=_("Lift the ban"))
    @EachRow()
    def unban(self, row: Seat | Browser, asked: ActionRequest) -> None:
        self._set_ban(row, asked, banned=False)

    @transaction.atomic
    def _set_ban(self, row: Seat | Browser, asked: ActionRequest, banned: bool) -> None:
        """The log names the browser, never the seat: a name there could not be erased."""
        if not (browsers := row.browsers if isinstance(row, Seat) else [row]):
            raise Refusal("not_allowed", "no_browser")
        for browser in browsers:
            if Browser.objects.filter(id=browser.id, banned=not banned).update(banned=banned):
                said = _("Banned.") if banned else _("Lifted the ban.")
                self.log_change(asked.request, browser, str(said))
            if banned:
                at_open_tables = Seat.objects.of(browser.id).filter(table__closed_at=None)
                for seat in at_open_tables.order_by("id"):
                    asked.play(seat.table_id, c.Remove(seat.key))


class BrowserActions(BanActions):
    actions = ("ban", "unban", "erase")

    def offered(self, row: Browser) -> set[str]:
        return {"unban" if row.banned else "ban", "erase"}

    @admin.action(permissions=["change_seat"], description=_("Erase name and talk at every table"))
    @EachRow(ERASE, grave=True)
    @transaction.atomic
    def erase(self, browser: Browser, asked: ActionRequest) -> None:
        for person in browser.people.order_by("id"):
            clubs.erase(person, asked.operator)


class SeatActions(BanActions):
    actions = (
        *("vouch", "give", "mute", "unmute", "make_host", "hand_seat"),
        *("seat_link", "sign_out", "remove", "ban", "unban", "erase"),
    )

    def offered(self, row: Seat) -> set[str]:
        state = load(row.table_id)
        powers = over_person(state, None, state.seats[row.key]) if row.key in state.seats else []
        others = {
            "vouch": powers and row.claims,
            "seat_link": powers and not row.bot,
            "sign_out": powers and row.browsers,
            "erase": not row.bot,
        }
        bans = ("unban" if browser.banned else "ban" for browser in row.browsers)
        return {*powers, *bans, *(name for name, applies in others.items() if applies)}

    @admin.action(permissions=["change_seat"], description=_("Let them in"))
    @EachRow(
        _("Someone on another browser says that this is them. Ask for the number on their screen."),
        form=ClaimForm,
        most=1,
    )
    def vouch(self, seat: Seat, asked: ActionRequest) -> None:
        asked.play(seat.table_id, c.Vouch(asked.chosen["claim"], allow=True))

    @admin.action(permissions=["change_seat"], description=_("Give chips"))
    @EachRow(
        _("The gift goes in the ledger, and the table is told."),
        form=GiftForm,
        moment=lambda seat: seat.bought_in,
    )
    def give(self, seat: Seat, asked: ActionRequest) -> None:
        asked.play(seat.table_id, c.Give(seat.key, asked.chosen["amount"], seat.bought_in))

    @admin.action(permissions=["change_seat"], description=_("Mute"))
    @EachRow()
    def mute(self, seat: Seat, asked: ActionRequest) -> None:
        asked.play(seat.table_id, c.Mute(seat.key, on=True))

    @admin.action(permissions=["change_seat"], description=_("Unmute"))
    @EachRow()
    def unmute(self, seat: Seat, asked: ActionRequest) -> None:
        asked.play(seat.table_id, c.Mute(seat.key, on=False))

    @admin.action(permissions=["change_seat"], description=_("Make host"))
    @EachRow()
    def make_host(self, seat: Seat, asked: ActionRequest) -> None:
        asked.play(seat.table_id, c.MakeHost(seat.key))

    @admin.action(permissions=["change_seat"], description=_("Hand the seat over"))
    @EachRow(
        _("Between coups, a disconnected seat and its chips can go to someone at the rail."),
        form=ClaimantForm,
        most=1,
    )
    def hand_seat(self, seat: Seat, asked: ActionRequest) -> None:
        asked.play(seat.table_id, c.HandSeat(seat.key, asked.chosen["to"].key))

    @admin.action(permissions=["change_seat"], description=_("Make a link to this seat"))
    @EachRow(
        _(
            "Whoever opens the link gets this seat and its chips, and its old browsers are "
            "signed out."
        ),
        most=1,
    )
    def seat_link(self, seat: Seat, asked: ActionRequest) -> None:
        if seat.table.closed_at or not seat_links.movable().filter(id=seat.id).exists():
            raise Refusal("not_allowed", "no_open_seat")
        link = seat_links.new_link(site_origin(asked.request), seat, seat_links.OPERATORS)
        said = _("Send this to {name}, to open within an hour: {link}")
        messages.info(asked.request, said.format(name=seat, link=link))

    @admin.action(permissions=["change_seat"], description=_("Sign the browser out"))
    @EachRow(
        _("The browser loses this seat at once. The seat keeps its chips, and can be handed over."),
        grave=True,
    )
    def sign_out(self, seat: Seat, asked: ActionRequest) -> None:
        asked.play(seat.table_id, c.Transfer(seat.key, None))

    @admin.action(permissions=["change_seat"], description=_("Remove"))
    @EachRow(
        _(
            "Their browser cannot sit at this table again. A bet in a coup being dealt is "
            "still paid."
        ),
        form=RemovalForm,
        grave=True,
    )
    def remove(self, seat: Seat, asked: ActionRequest) -> None:
        asked.play(seat.table_id, c.Remove(seat.key, **asked.chosen))

    @admin.action(permissions=["change_seat"], description=_("Erase name and talk"))
    @EachRow(ERASE, grave=True)
    def erase(self, seat: Seat, asked: ActionRequest) -> None:
        if seat.person is None:
            raise Refusal("not_allowed", "nothing_to_erase")
        clubs.erase(seat.person, asked.operator)
