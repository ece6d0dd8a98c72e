from typing import Any

from django.utils import timezone

from games.services.upkeep.cleanup import clean_up
from inbetween_api.management.base import DatabaseCommand


class Command(DatabaseCommand):
    help = "Abandons idle tables, and drops expired keys and tokens and guests who never played. The clock does too."

    def handle(self, *args: Any, **options: Any) -> None:
        report = "Abandoned {tables} idle tables. Dropped {keys} keys, {tokens} tokens and {guests} guests."
        self.stdout.write(report.format(**clean_up(now=timezone.now())))
