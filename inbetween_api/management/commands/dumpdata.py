import os
from typing import Any

from django.core.management.commands import dumpdata
from django.db import connection


class Command(dumpdata.Command):
    """Django's own, with a file that only its owner can read."""

    def handle(self, *args: Any, **options: Any) -> None:
        # Connecting detects a pooler. Django would otherwise choose a server-side cursor first, which a pooler loses.
        connection.ensure_connection()
        usual = os.umask(0o077)
        try:
            super().handle(*args, **options)
        finally:
            os.umask(usual)
