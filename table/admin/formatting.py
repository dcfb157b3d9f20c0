"""How the admin writes the game's things: cards as cards, and amounts as chips."""

from collections.abc import Iterable
from datetime import datetime

from django.db.models import Model
from django.urls import reverse
from django.utils import dateformat, timezone
from django.utils.html import format_html, format_html_join

from table.models import Round, Seat, Table
from table.rules.cards import Card, total
from table.rules.chips import format_chips
from table.templatetags import baccarat

NOTHING = "-"
STEPS = {
    "cut": "Waiting for the cut",
    "betting": "Betting",
    "slide": "Dealing",
    "squeeze": "Squeezing",
    "turn": "Turning cards",
    "result": "Paying",
    "done": "Finished",
    "unplayed": "Not played",
}


def chips(amount: int) -> str:
    return format_html('<span class="chips">{}</span>', format_chips(amount))


def gain(amount: int) -> str:
    trend = baccarat.trend(amount)
    return format_html('<span class="chips {}">{}</span>', trend, baccarat.gain(amount))


def hand(cards: tuple[Card, ...]) -> str:
    if not cards:
        return NOTHING
    faces = baccarat.cards(" ".join(cards))
    return format_html('<span class="hand">{} <b>{}</b></span>', faces, total(cards))


def badge(text: str, kind: str = "") -> str:
    return format_html('<span class="badge {}">{}</span>', kind, text)


def when(moment: datetime | None) -> str:
    return dateformat.format(timezone.localtime(moment), "j M Y, H:i:s") if moment else NOTHING


def link(row: Model | None, text: str = "") -> str:
    if row is None:
        return NOTHING
    address = reverse(f"admin:table_{row._meta.model_name}_change", args=[row.pk])
    return format_html('<a href="{}"><bdi>{}</bdi></a>', address, text or row)


def list_link(text: str, listing: type[Model], owner: Model) -> str:
    """To the rows of one list that belong to `owner`."""
    address = reverse(f"admin:table_{listing._meta.model_name}_changelist")
    return format_html('<a href="{}?{}={}">{}</a>', address, owner._meta.model_name, owner.pk, text)


def listed(items: Iterable[str]) -> str:
    return format_html_join(" ", "<span>{}</span>", ((item,) for item in items))


def coup_name(round: Round) -> str:
    return f"Shoe {round.shoe.number}, coup {round.number}"


def outcome(round: Round) -> str:
    return badge(round.winner.title(), round.winner) if round.winner else STEPS[round.step]


def progress(table: Table) -> str:
    """Where a table has got to."""
    if table.closed_at or table.round is None:
        return badge("Closed")
    step = STEPS[table.round.step]
    notes = [step if table.round.step == "cut" else f"Coup {table.round.number}: {step.lower()}"]
    if table.paused_by:
        notes.append(badge("Paused", "notable"))
    if table.locked:
        notes.append(badge("Locked"))
    return listed(notes)


def standing(seat: Seat) -> str:
    """Where a person is, and what marks them out."""
    at_table = seat.seated and not seat.table.closed_at
    marks = {
        "Host": seat.id == seat.table.owner_id,
        "Stand-in": seat.id == seat.table.host_id != seat.table.owner_id,
        "Asks to be let in": seat.claims,
        "Practice player": seat.bot,
        "Disconnected": at_table and seat.lost_at,
        "Away": at_table and seat.away,
        "Muted": seat.muted_by,
        "Removed": seat.removed_by,
        "Signed out": not (seat.bot or seat.former or seat.browsers),
        "Banned": any(browser.banned for browser in seat.browsers),
    }
    place = f"Seat {seat.number}" if seat.seated else "Not seated"
    place = "A former name" if seat.former else place
    return listed([place, *(badge(mark) for mark, applies in marks.items() if applies)])
