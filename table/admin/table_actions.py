"""What the operator can do to a table: all that its host can, and deleting it."""

from django.contrib import admin
from django.db import transaction
from django.db.models import Sum
from django.utils.translation import gettext_lazy as _

from table.admin.actions import ActionRequest, EachRow
from table.admin.deleting import DeletingAdmin
from table.admin.forms import GiftForm, SharedSettingsForm
from table.models import Table, ordinal
from table.ops.purge import purge
from table.ritual import commands as c
from table.ritual.people.powers import over_table
from table.ritual.refusal import Refusal
from table.ritual.shoe.felt import card_in_play
from table.rules.seats import SEAT_NUMBERS
from table.store.load import load


def _shoe_number(table: Table) -> int:
    assert table.round
    return ordinal(table.round.shoe_id)


class TableActions(DeletingAdmin[Table]):
    actions = (
        *("pause", "resume", "lock", "unlock", "move_on", "configure", "give"),
        *("add_bot", "remove_bots", "end_shoe", "replace_link"),
        *("end_night", "play_again", "close", "delete"),
    )

    def offered(self, row: Table) -> set[str]:
        if row.closed_at:
            return {"delete"}
        state = load(row.id)
        bots = ["remove_bots" for seat in state.seated() if seat.bot]
        gifts = () if row.match_coups or row.finished_at else ["give"]
        return {*over_table(state, by=None), *bots, *gifts, "replace_link"}

    @admin.action(permissions=["change"], description=_("Pause"))
    @EachRow()
    def pause(self, table: Table, asked: ActionRequest) -> None:
        asked.play(table.id, c.Pause(on=True))

    @admin.action(permissions=["change"], description=_("Resume"))
    @EachRow()
    def resume(self, table: Table, asked: ActionRequest) -> None:
        asked.play(table.id, c.Pause(on=False))

    @admin.action(permissions=["change"], description=_("Lock"))
    @EachRow()
    def lock(self, table: Table, asked: ActionRequest) -> None:
        asked.play(table.id, c.Lock(on=True))

    @admin.action(permissions=["change"], description=_("Unlock"))
    @EachRow()
    def unlock(self, table: Table, asked: ActionRequest) -> None:
        asked.play(table.id, c.Lock(on=False))

    @admin.action(permissions=["change"], description=_("Move on"))
    @EachRow(
        _("The croupier takes the step that the table is waiting for."),
        moment=lambda table: f"{table.round.serial} {table.round.step} {table.round.cards}",
    )
    def move_on(self, table: Table, asked: ActionRequest) -> None:
        coup = asked.play(table.id, c.CatchUp()).coup
        asked.play(table.id, c.MoveOn(coup.serial, coup.step, card_in_play(coup)))

    @admin.action(permissions=["change"], description=_("Change settings"))
    @EachRow(_("Whatever you leave blank stays as each table has it."), form=SharedSettingsForm)
    def configure(self, table: Table, asked: ActionRequest) -> None:
        asked.play(table.id, c.Configure(**asked.chosen))

    @admin.action(permissions=["change"], description=_("Give everyone chips"))
    @EachRow(
        _("Each person who is seated gets this gift, and the table is told."),
        form=GiftForm,
        moment=lambda table: table.seats.filter(bot="").aggregate(all=Sum("bought_in"))["all"],
    )
    @transaction.atomic
    def give(self, table: Table, asked: ActionRequest) -> None:
        if not (people := table.seats.filter(seated=True, bot="").order_by("number")):
            raise Refusal("not_allowed", "nobody_seated")
        for seat in people:
            asked.play(table.id, c.Give(seat.key, asked.chosen["amount"], seat.bought_in))

    @admin.action(permissions=["change"], description=_("Add a practice player"))
    @EachRow()
    def add_bot(self, table: Table, asked: ActionRequest) -> None:
        taken = table.seats.filter(seated=True).values_list("number", flat=True)
        if not (free := set(SEAT_NUMBERS).difference(taken)):
            raise Refusal("taken", "every_seat_taken")
        asked.play(table.id, c.AddBot(min(free)))

    @admin.action(permissions=["change"], description=_("Remove practice players"))
    @EachRow()
    @transaction.atomic
    def remove_bots(self, table: Table, asked: ActionRequest) -> None:
        for seat in table.seats.filter(seated=True).exclude(bot=""):
            asked.play(table.id, c.Remove(seat.key))

    @admin.action(permissions=["change"], description=_("End the shoe"))
    @EachRow(
        _("Any stakes on the felt go back, the shoe's secret is published, and a new shoe comes."),
        moment=_shoe_number,
    )
    def end_shoe(self, table: Table, asked: ActionRequest) -> None:
        asked.play(table.id, c.EndShoe(_shoe_number(table)))

    @admin.action(permissions=["change"], description=_("Replace the link"))
    @EachRow(
        _("The old link stops working. Seated players stay; watchers and TVs need the new one."),
        moment=lambda table: table.code,
    )
    def replace_link(self, table: Table, asked: ActionRequest) -> None:
        asked.play(table.id, c.ReplaceLink(table.code))

    @admin.action(permissions=["change"], description=_("End the night"))
    @EachRow(
        _("A coup being dealt is played out and paid. Then the table finishes as it stands."),
        grave=True,
    )
    def end_night(self, table: Table, asked: ActionRequest) -> None:
        asked.play(table.id, c.EndNight())

    @admin.action(permissions=["change"], description=_("Play again"))
    @EachRow(_("This table closes, and everyone moves to its club's next one with fresh chips."))
    def play_again(self, table: Table, asked: ActionRequest) -> None:
        asked.play(table.id, c.PlayAgain())

    @admin.action(permissions=["change"], description=_("Close"))
    @EachRow(
        _("A coup being dealt is played out and paid. A closed table cannot be opened again."),
        grave=True,
    )
    def close(self, table: Table, asked: ActionRequest) -> None:
        asked.play(table.id, c.Close())

    @admin.action(permissions=["delete_row"], description=_("Delete"))
    @EachRow(
        _(
            "A closed table goes for good, with its people, shoes, rounds, bets, ledger, acts "
            "and talk. Its club keeps its members and the night's results."
        ),
        grave=True,
    )
    def delete(self, table: Table, asked: ActionRequest) -> None:
        purge(table)
        self.log_deletions(asked.request, [table])  # type: ignore[arg-type]
