"""`baccarat audit`."""

from typing import Any

from django.core.management import CommandError

from table.management.base import DataCommand
from table.ops import database
from table.ops.audit import Audit

COUNTED = ("tables", "seats", "bets", "finished shoes", "live shoes")
COUNTED_IF_ANY = ("clubs", "nights")


class Command(DataCommand):
    help = (
        "Check every seat's chips against the ledger, the ledger against the bets, every shoe "
        "against its proof, and every match and season against the rules. It is safe during play. "
        "Exits 0 if all is right, 1 if something is wrong, 2 if the database cannot be read."
    )
    cannot_run = 2

    def handle(self, *args: Any, **options: Any) -> None:
        self.require_data()
        if not database.is_current():
            raise CommandError(
                "This database is from another release. `baccarat serve` upgrades an older one.",
                returncode=self.cannot_run,
            )
        audit, findings = Audit(), 0
        for finding in audit:
            self.stdout.write(finding)
            findings += 1
        counted = (*COUNTED, *(name for name in COUNTED_IF_ANY if audit.checked[name]))
        self.stdout.write(" ".join(f"{n.capitalize()}: {audit.checked[n]:,}." for n in counted))
        if findings:
            raise CommandError(f"The audit is not clean. Findings: {findings:,}.")
        self.stdout.write("The audit is clean.")
