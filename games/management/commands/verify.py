from pathlib import Path
from typing import Any

from django.core.management import BaseCommand, CommandError, CommandParser

from games.verifier.reading import UnreadableError
from games.verifier.replay import MismatchError, verify

MOST_BYTES = 64 * 1024 * 1024


class Command(BaseCommand):
    help = "Replays an exported match and checks every card, transfer and the winner. Needs no database or server."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("file", type=Path, help="The JSON file from a table's export/.")
        parser.add_argument("--commitment", help="The commitment that you kept from before play.")

    def handle(self, *args: Any, file: Path, commitment: str | None, **options: Any) -> None:
        try:
            with file.open("rb") as source:
                content = source.read(MOST_BYTES + 1)
            if len(content) > MOST_BYTES:
                raise UnreadableError("The file is over 64 MB, which no match is.")
            match = verify(content, commitment=commitment)
        except OSError as error:
            raise CommandError(f"Cannot read {file}: {error.strerror}.", returncode=2) from None
        except UnreadableError as error:
            raise CommandError(str(error), returncode=2) from None
        except MismatchError as error:
            raise CommandError(f"Not verified. {error}") from None
        winners = ", ".join(f"seat {seat}" for seat in match.winners) or "nobody"
        say = self.stdout.write
        say(f"Verified. Packs: {match.packs}. Turns: {match.turns}. Transfers: {match.transfers}. Won by: {winners}.")
        if commitment:
            say("The commitment is the one you kept.")
        else:
            say(f"Check that the commitment is the one shown before play: {match.commitment}")
        if match.client_seeds:
            say(f"Check that your own seed is among these: {list(match.client_seeds)}")
        else:
            say("With no player's seed, this shows that the cards were fixed before play, not that they were random.")
        if match.scripted:
            say("The table was scripted: its host chose the top of the first pack.")
