"""What the operator can do to a table: all that its host can, and deleting it."""

from django.contrib.admin.models import DELETION
from django.db import transaction
from django.db.models import Sum

from table.admin.actions import ActionRequest, Deed
from table.admin.forms import GiftForm, SharedSettingsForm
from table.admin.purge import purge
from table.models import Table, ordinal
from table.ritual import commands as c
from table.ritual.refusal import Refusal
from table.ritual.shoe.felt import card_in_play
from table.rules.seats import SEAT_NUMBERS


def _is_open(table: Table) -> bool:
    return table.closed_at is None


def _switch(name: str, command: c.Pause | c.Lock, column: str) -> Deed[Table]:
    return Deed(
        name,
        name.title(),
        lambda table, order: order.play(table.id, command),
        lambda table: _is_open(table) and bool(getattr(table, column)) != command.on,
    )


def _shoe_number(table: Table) -> int:
    assert table.round
    return ordinal(table.round.shoe_id)


def _step(table: Table) -> str:
    assert table.round
    return f"{table.round.serial} {table.round.step} {table.round.cards}"


def _move_on(table: Table, order: ActionRequest) -> None:
    coup = order.play(table.id, c.CatchUp()).coup
    order.play(table.id, c.MoveOn(coup.serial, coup.step, card_in_play(coup)))


@transaction.atomic
def _give(table: Table, order: ActionRequest) -> None:
    people = table.seats.filter(seated=True, bot="").order_by("number")
    if not people:
        raise Refusal("not_allowed", "nobody_seated")
    for seat in people:
        order.play(table.id, c.Give(seat.key, order.chosen["amount"], seat.bought_in))


def _add_bot(table: Table, order: ActionRequest) -> None:
    taken = table.seats.filter(seated=True).values_list("number", flat=True)
    free = set(SEAT_NUMBERS).difference(taken)
    if not free:
        raise Refusal("taken", "every_seat_taken")
    order.play(table.id, c.AddBot(min(free)))


@transaction.atomic
def _remove_bots(table: Table, order: ActionRequest) -> None:
    for seat in table.seats.filter(seated=True).exclude(bot=""):
        order.play(table.id, c.Remove(seat.key))


def _delete(table: Table, order: ActionRequest) -> None:
    purge(table)
    order.log(table, DELETION)


DELETE = Deed(
    "delete",
    "Delete",
    _delete,
    lambda table: not _is_open(table),
    "A closed table goes for good, with its people, shoes, rounds, bets, ledger, acts and talk.",
    permission="delete_table",
    grave=True,
)
TABLE_DEEDS: tuple[Deed[Table], ...] = (
    _switch("pause", c.Pause(on=True), "paused_by"),
    _switch("resume", c.Pause(on=False), "paused_by"),
    _switch("lock", c.Lock(on=True), "locked"),
    _switch("unlock", c.Lock(on=False), "locked"),
    Deed(
        "move_on",
        "Move on",
        _move_on,
        _is_open,
        "The croupier takes the step that the table is waiting for.",
        moment=_step,
    ),
    Deed(
        "configure",
        "Change settings",
        lambda table, order: order.play(table.id, c.Configure(**order.chosen)),
        lambda table: False,  # One table's page has its own form.
        "Whatever you leave blank stays as each table has it.",
        lambda data, tables: SharedSettingsForm(data),
    ),
    Deed(
        "give",
        "Give everyone chips",
        _give,
        _is_open,
        "Each person who is seated gets this gift, and the table is told.",
        lambda data, tables: GiftForm(data),
        lambda table: table.seats.filter(bot="").aggregate(all=Sum("bought_in"))["all"],
    ),
    Deed("add_bot", "Add a practice player", _add_bot, _is_open),
    Deed(
        "remove_bots",
        "Remove practice players",
        _remove_bots,
        lambda table: _is_open(table) and table.seats.filter(seated=True).exclude(bot="").exists(),
    ),
    Deed(
        "end_shoe",
        "End the shoe",
        lambda table, order: order.play(table.id, c.EndShoe(_shoe_number(table))),
        _is_open,
        "Any stakes on the felt go back, the shoe's secret is published, and a new shoe comes.",
        moment=_shoe_number,
    ),
    Deed(
        "replace_link",
        "Replace the link",
        lambda table, order: order.play(table.id, c.ReplaceLink(table.code)),
        _is_open,
        "The old link stops working. Seated players stay; watchers and TVs need the new one.",
        moment=lambda table: table.code,
    ),
    Deed(
        "close",
        "Close",
        lambda table, order: order.play(table.id, c.Close()),
        _is_open,
        "A coup being dealt is played out and paid. A closed table cannot be opened again.",
        grave=True,
    ),
    DELETE,
)
