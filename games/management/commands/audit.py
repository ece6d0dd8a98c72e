from typing import Any

from django.core.management import CommandError

from games.management.base import DatabaseCommand
from games.selectors.audit import audit_all


class Command(DatabaseCommand):
    help = "Checks every table's ledger against its piles and pot. Exits non-zero on a difference."

    def handle(self, *args: Any, **options: Any) -> None:
        tables = faulty = 0
        for game, faults in audit_all():
            tables, faulty = tables + 1, faulty + bool(faults)
            for fault in faults:
                self.stdout.write(f"Table {game.table.id}: {fault}.")
        if faulty:
            raise CommandError(f"The books of {faulty} of {tables} tables do not balance.")
        self.stdout.write(f"The books balance. Tables checked: {tables}.")
