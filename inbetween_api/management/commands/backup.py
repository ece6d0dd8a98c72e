from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from inbetween_api.backups import archive


class Command(BaseCommand):
    help = "Writes the database and the secret key to one file. It is safe while serving."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", nargs="?", type=Path, help="A new file, or a folder. By default, backups/.")

    def handle(self, *args: Any, file: Path | None, **options: Any) -> None:
        target = file.expanduser() if file else archive.new_path("inbetween")
        if target.is_dir():
            target = archive.new_path("inbetween", target)
        if target.exists():
            raise CommandError(f"{target} exists already. Give a new name, or a folder.")
        archive.write(target)
        self.stdout.write(f"Backed up to {target}")
        self.stdout.write("Keep it private: it has the secret key, and the cards of the matches in play.")
