import json
import sys
from dataclasses import asdict
from functools import partial
from pathlib import Path
from typing import Any

import django
from django.core.management import BaseCommand, CommandError, CommandParser
from rest_framework.exceptions import ValidationError
from tqdm import tqdm

from games.api.requests import RuleOverrides
from games.bots.simulation import Score, simulate
from games.bots.strategies import STRATEGIES
from games.engine.options import PRESETS
from games.engine.rules import InvalidRulesError, Rules, resolve_rules
from games.management import programs
from inbetween_api.http.errors import as_problem
from inbetween_api.http.fields import parse
from inbetween_api.management.arguments import whole_number

_PLAYERS = f"{', '.join(STRATEGIES)}, or your own as module:function"


def _name(text: str) -> str:
    return text.strip().lower()


class Command(BaseCommand):
    help = "Plays any rules and line-up on the engine alone, and prints win shares and mean chips."
    requires_system_checks = ()

    def add_arguments(self, parser: CommandParser) -> None:
        add = parser.add_argument
        add("--preset", type=_name, choices=PRESETS, default="dashain")
        add("--rule", action="append", default=[], metavar="NAME=VALUE", help="A house rule. Repeat it for more.")
        add("--players", nargs="+", default=[], help=f"One for each seat, from {_PLAYERS}. Default: hard.")
        add("--matches", type=whole_number(1, 10_000_000), default=2000)
        add("--seed", type=int, default=1)
        add("--workers", type=whole_number(1, 256), help="Default: every core.")
        add("--fixed-seats", action="store_true", help="Do not rotate the line-up, to see what a seat is worth.")
        add("--hints", action="store_true", help="Show your own function the odds, as a table with hints does.")
        add("--json", action="store_true")

    def handle(self, *args: Any, matches: int, seed: int, **options: Any) -> None:
        lineup = _lineup(options["players"])
        rules = _rules(options["preset"], options["rule"], len(lineup))
        # As `python -m` would, so that a module in the present folder is found.
        sys.path.insert(0, str(Path.cwd()))
        try:
            for name in filter(programs.is_a_program, lineup):
                programs.load(name)
            with tqdm(total=matches, unit="match", leave=False, disable=None) as progress:
                scores = simulate(
                    rules,
                    lineup or ["hard"] * rules.seats,
                    matches=matches,
                    seed=seed,
                    workers=options["workers"],
                    rotate=not options["fixed_seats"],
                    on_match=progress.update,
                    seating=partial(programs.seating, hints=options["hints"]),
                    start_worker=django.setup,
                )
        except programs.ProgramError as error:
            raise CommandError(str(error)) from None
        if options["json"]:
            run = {"preset": rules.preset, "rules": rules.options(), "matches": matches, "seed": seed}
            self.stdout.write(json.dumps(run | {"players": list(map(asdict, scores))}, indent=2))
        else:
            self.stdout.write(f"{matches} matches of {rules.preset}, seed {seed}. Draws are split; intervals are 95%.")
            self.stdout.write("\n".join(_line(score, max(7, *map(len, lineup or [""]))) for score in scores))


def _lineup(typed: list[str]) -> list[str]:
    names = [
        name if programs.is_a_program(name) else name.lower() for name in " ".join(typed).replace(",", " ").split()
    ]
    if unknown := {name for name in names if not programs.is_a_program(name)} - STRATEGIES.keys():
        raise CommandError(f"There is no player called {min(unknown)}. Choose from {_PLAYERS}.")
    return names


def _rules(preset: str, house_rules: list[str], players: int) -> Rules:
    if malformed := [rule for rule in house_rules if "=" not in rule]:
        raise CommandError(f"Write --rule {malformed[0]} as NAME=VALUE, such as ante=10.")
    typed = {_name(name): value for name, _, value in (rule.partition("=") for rule in house_rules)}
    try:
        rules = resolve_rules(preset, ({"seats": players} if players else {}) | parse(RuleOverrides, typed))
    except ValidationError as error:
        raise CommandError(as_problem(error).detail) from None
    except InvalidRulesError as error:
        raise CommandError(str(error)) from None
    if players and players != rules.seats:
        raise CommandError(f"seats is {rules.seats}, but --players names {players}.")
    if rules.rounds is None:
        raise CommandError("Computer players never vote to stop. Add a number of rounds, such as --rule rounds=5.")
    return rules


def _line(score: Score, width: int) -> str:
    wins = f"{score.win_share:6.1%} ({score.win_share_low:.1%} to {score.win_share_high:.1%})"
    return f"{score.strategy:{width}} wins {wins}   chips {score.mean_chips:.1f} +/- {score.mean_chips_margin:.1f}"
