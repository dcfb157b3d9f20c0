"""How the admin writes the game's things: cards as cards, and amounts as chips."""

from collections.abc import Callable, Iterable
from datetime import datetime
from operator import attrgetter
from typing import Any

from django.contrib import admin
from django.db.models import Model
from django.urls import reverse
from django.utils import dateformat, timezone
from django.utils.html import format_html, format_html_join
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext

from table.models import Night, Result, Round, Seat, Table
from table.rules.cards import Card, total
from table.rules.chips import format_chips
from table.templatetags import baccarat
from table.wording.game import WAGER_NAMES

NOTHING = "-"
STEPS = {
    "cut": _("Waiting for the cut"),
    "betting": _("Betting"),
    "slide": _("Dealing"),
    "squeeze": _("Squeezing"),
    "turn": _("Turning cards"),
    "result": _("Paying"),
    "done": _("Finished"),
    "unplayed": _("Not played"),
}


def column(heading: Any, field: str, write: Callable[[Any], object] = str, **options: Any) -> Any:
    """An `admin.display` method that writes one field. With no field, `write` gets the row."""

    def cell(model_admin: object, row: Model) -> object:
        value = attrgetter(field)(row) if field else row
        return NOTHING if value in (None, "", (), []) else write(value)

    return admin.display(cell, description=heading, **options)


def chips(amount: int) -> str:
    return format_html('<span class="chips">{}</span>', format_chips(amount))


def gain(amount: int) -> str:
    trend = baccarat.trend(amount)
    return format_html('<span class="chips {}">{}</span>', trend, baccarat.gain(amount))


def hand(cards: tuple[Card, ...]) -> str:
    faces = baccarat.cards(" ".join(cards))
    return format_html('<span class="hand">{} <b>{}</b></span>', faces, total(cards))


def badge(text: object, kind: str = "") -> str:
    return format_html('<span class="badge {}">{}</span>', kind, text)


def wager(name: str) -> str:
    return badge(WAGER_NAMES[name], name)


def when(moment: datetime) -> str:
    return dateformat.format(timezone.localtime(moment), "j M Y, H:i:s")


def day(moment: datetime) -> str:
    return dateformat.format(timezone.localtime(moment), "j M Y")


def names(people: Iterable[Seat | Result]) -> str:
    return format_html_join(", ", "<bdi>{}</bdi>", ((each.name,) for each in people)) or NOTHING


def link(row: Model, text: object = "") -> str:
    address = reverse(f"admin:table_{row._meta.model_name}_change", args=[row.pk])
    return format_html('<a href="{}"><bdi>{}</bdi></a>', address, text or row)


def list_link(text: object, listing: type[Model], owner: Model) -> str:
    """To the rows of one list that belong to `owner`."""
    address = reverse(f"admin:table_{listing._meta.model_name}_changelist")
    return format_html('<a href="{}?{}={}">{}</a>', address, owner._meta.model_name, owner.pk, text)


def listed(items: Iterable[object]) -> str:
    return format_html_join(" ", "<span>{}</span>", ((item,) for item in items)) or NOTHING


def coup_name(round: Round) -> str:
    return _("Shoe {shoe}, coup {coup}").format(shoe=round.shoe.number, coup=round.number)


def coup_link(round: Round) -> str:
    return link(round, coup_name(round))


def outcome(round: Round) -> str:
    return wager(round.winner) if round.winner else str(STEPS[round.step])


def length(night: Table | Night) -> str:
    if night.match_coups:
        return _("{played} of {coups} coups").format(played=night.played, coups=night.match_coups)
    return ngettext("{count} coup", "{count} coups", night.played).format(count=night.played)


def _moment(table: Table, round: Round) -> object:
    step, count = STEPS[round.step], table.played + (round.settled_at is None)
    if table.finished_at:
        return _("Finished after {coups}").format(coups=length(table))
    if not table.match_coups:
        in_coup = _("Coup {number}: {step}").format(number=round.number, step=step.lower())
        return step if round.step == "cut" else in_coup
    if not table.place:
        return _("In the lobby, for {coups} coups").format(coups=table.match_coups)
    said = _("Coup {number} of {coups}: {step}")
    return said.format(number=count, coups=table.match_coups, step=step.lower())


def progress(table: Table) -> str:
    """Where a table has got to."""
    if table.closed_at or table.round is None:
        return badge(_("Closed"))
    notes = [_moment(table, table.round)]
    if table.paused_by:
        notes.append(badge(_("Paused"), "notable"))
    if table.locked:
        notes.append(badge(_("Locked")))
    return listed(notes)


def standing(seat: Seat) -> str:
    """Where a person is, and what marks them out."""
    at_table = seat.seated and not seat.table.closed_at
    marks = {
        _("Host"): seat.id == seat.table.owner_id,
        _("Stand-in"): seat.id == seat.table.host_id != seat.table.owner_id,
        _("Asks to be let in"): seat.claims,
        _("Practice player"): seat.bot,
        _("Disconnected"): at_table and seat.lost_at,
        _("Away"): at_table and seat.away,
        _("Muted"): seat.muted_by,
        _("Removed"): seat.removed_by,
        _("Signed out"): not (seat.bot or seat.former or seat.browsers),
        _("Banned"): any(browser.banned for browser in seat.browsers),
    }
    place = _("Seat {number}").format(number=seat.number) if seat.seated else _("Not seated")
    place = _("A former name") if seat.former else place
    return listed([place, *(badge(mark) for mark, applies in marks.items() if applies)])
