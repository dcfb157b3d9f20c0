"""What the operator can do to a club and its members. Each act goes in the club's log entries."""

from typing import Any

from django.contrib import admin
from django.http import HttpRequest
from django.utils.translation import gettext_lazy as _

from table import clubs
from table.admin.actions import ActionAdmin, ActionRequest, EachRow
from table.admin.deleting import DeletingAdmin
from table.admin.forms import ClubNameForm
from table.admin.people_actions import ERASE
from table.models import Club, Person


class OfAClub(ActionAdmin[Any]):
    def has_change_club_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("table.change_club")

    def log(self, asked: ActionRequest, club: Club | None, said: object) -> None:
        """It never names a member: a name there could not be erased."""
        self.log_change(asked.request, club, str(said))


class ClubActions(OfAClub, DeletingAdmin[Club]):
    actions = ("open_next_table", "rename", "new_season", "replace_link", "delete")

    def offered(self, row: Club) -> set[str]:
        is_playing = row.tables.filter(finished_at=None).exists()
        return set(self.actions) - ({"open_next_table"} if is_playing else set())

    @admin.action(permissions=["change_club"], description=_("Open the next table"))
    @EachRow()
    def open_next_table(self, club: Club, asked: ActionRequest) -> None:
        clubs.open_next_table(club)
        self.log(asked, club, _("Opened the next table."))

    @admin.action(permissions=["change_club"], description=_("Rename"))
    @EachRow(_("The club keeps its link, members and seasons."), form=ClubNameForm, most=1)
    def rename(self, club: Club, asked: ActionRequest) -> None:
        clubs.rename(club, asked.chosen["name"])
        self.log(asked, club, _("Renamed."))

    @admin.action(permissions=["change_club"], description=_("Start a new season"))
    @EachRow(
        _("Everyone starts again from no points. Old seasons stay readable."),
        moment=lambda club: club.season,
    )
    def new_season(self, club: Club, asked: ActionRequest) -> None:
        clubs.start_season(club, club.season + 1)
        self.log(asked, club, _("Started a new season."))

    @admin.action(permissions=["change_club"], description=_("Replace the link"))
    @EachRow(
        _("The old link then works only for members. An open table keeps its own link."),
        moment=lambda club: club.code,
    )
    def replace_link(self, club: Club, asked: ActionRequest) -> None:
        clubs.replace_link(club, club.code)
        self.log(asked, club, _("Replaced the link."))

    @admin.action(permissions=["delete_row"], description=_("Delete"))
    @EachRow(
        _("The club's link, seasons and results go for good. Its tables stay, with their records."),
        grave=True,
    )
    def delete(self, club: Club, asked: ActionRequest) -> None:
        clubs.delete(club)
        self.log_deletions(asked.request, [club])  # type: ignore[arg-type]


class MemberActions(OfAClub):
    actions = ("remove", "erase")

    def offered(self, row: Person) -> set[str]:
        return {"erase"} if row.removed else {"remove", "erase"}

    @admin.action(permissions=["change_club"], description=_("Remove from the club"))
    @EachRow(
        _("They leave its open table and cannot sit at a later one. Their results stay."),
        grave=True,
    )
    def remove(self, member: Person, asked: ActionRequest) -> None:
        assert member.club
        clubs.remove_member(member.club, member, asked.operator)
        self.log(asked, member.club, _("Removed a member."))

    @admin.action(permissions=["change_club"], description=_("Erase name and talk"))
    @EachRow(ERASE, grave=True)
    def erase(self, member: Person, asked: ActionRequest) -> None:
        clubs.erase(member, asked.operator)
        self.log(asked, member.club, _("Erased a member's name."))
