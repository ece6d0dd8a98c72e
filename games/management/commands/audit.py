from typing import Any

from django.core.management import CommandError, CommandParser

from games.records.audit import audit_all
from games.records.ranking import audit_standings
from inbetween_api.management.base import DatabaseCommand


class Command(DatabaseCommand):
    help = "Checks each ledger against its piles and pot, and the standings against the matches. Fails on a difference."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--mend", action="store_true", help="Rebuild the standings that differ.")

    def handle(self, *args: Any, mend: bool, **options: Any) -> None:
        tables = faulty = 0
        for game, faults in audit_all():
            tables, faulty = tables + 1, faulty + bool(faults)
            for fault in faults:
                self.stdout.write(f"Table {game.table.id}: {fault}.")
        accounts = set()
        for user_id, fault in audit_standings(mend=mend):
            accounts.add(user_id)
            self.stdout.write(f"Account {user_id}: {fault}.")
        if accounts and mend:
            self.stdout.write(f"Accounts whose standings were rebuilt: {len(accounts)}.")
        if faulty:
            raise CommandError(f"The books of {faulty} of {tables} tables do not balance.")
        if accounts and not mend:
            raise CommandError(f"Accounts with wrong standings: {len(accounts)}. Run audit --mend to rebuild them.")
        self.stdout.write(f"The books balance. Tables checked: {tables}.")
