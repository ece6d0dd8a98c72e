from typing import Any

from django.core.management import BaseCommand, CommandParser, call_command
from tqdm import trange

from games.services.upkeep.demo import Demo
from inbetween_api.management.arguments import whole_number


class Command(BaseCommand):
    help = "Fills the database with matches really played by the engine, between demo accounts and the computer."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--matches", type=whole_number(1, 1_000_000), default=200)

    def handle(self, *args: Any, matches: int, **options: Any) -> None:
        call_command("migrate", interactive=False, verbosity=0)
        demo = Demo()
        for _ in trange(matches, unit="match", leave=False, disable=None):
            demo.play_a_match()
        demo.leave_tables_open()
        self.stdout.write(f"Played {matches} matches, and left one table waiting and one in play.")
