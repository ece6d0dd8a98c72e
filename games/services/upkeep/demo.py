"""Creates demo matches. They are really played, with the computer's strategies choosing the accounts' moves."""

import random
from datetime import datetime, timedelta

from django.utils import timezone

from accounts.models import User
from games.bots.strategies import LEVELS
from games.engine.options import PRESETS
from games.services.lobby import seating
from games.services.lobby.tables import Settings, new_table
from inbetween_api.db import transactions

_ACCOUNTS = 40
_SPREAD_OVER = timedelta(days=28)
_PRESET_WEIGHTS = {"dashain": 8, "acey_deucey": 1, "red_dog": 1}


class Demo:
    def __init__(self) -> None:
        self._random = random.Random()
        self._players = [(self._account(number), list(LEVELS)[number % len(LEVELS)]) for number in range(_ACCOUNTS)]

    def play_a_match(self) -> None:
        choose = self._random
        [preset] = choose.choices(list(_PRESET_WEIGHTS), list(_PRESET_WEIGHTS.values()))
        settings: Settings = {
            "name": f"Demo {PRESETS[preset].title}",
            "preset": preset,
            "rules": {"seats": 4, "rounds": 5},
            "visibility": choose.choice(("public", "private")),
            "difficulty": choose.choice(list(LEVELS)),
        }
        self._play(settings, people=choose.randint(1, 4), now=timezone.now() - choose.random() * _SPREAD_OVER)

    def leave_tables_open(self) -> None:
        """Leave one table in play and one waiting. They are private, so that quick match seats nobody there."""
        for name in ("Demo table in play", "Demo table waiting"):
            host, _ = self._random.choice(self._players)
            with transactions.write_transaction(), new_table(host, {"name": name}) as change:
                seating.seat_player(change, host)
                if name.endswith("play"):
                    seating.start(change)

    def _play(self, settings: Settings, *, people: int, now: datetime) -> None:
        players = self._random.sample(self._players, people)
        with transactions.write_transaction(), new_table(players[0][0], settings, now) as change:
            for user, _ in players:
                seating.seat_player(change, user)
            seating.add_seed(change, players[0][0], f"demo {self._random.getrandbits(64):x}")
            seating.start(change)
            while not change.table.is_over:
                _, style = players[change.match.open_turn.seat]
                change.play(LEVELS[style](change.match))
                change.play_automatic_moves()

    @staticmethod
    def _account(number: int) -> User:
        """No person can register a username with a colon, so these never collide with a real account."""
        username = f"demo:{number + 1}"
        existing = User.objects.filter(username=username).first()
        return existing or User.objects.create_user(username, name=f"Demo player {number + 1}", on_leaderboard=False)
