"""Seats someone's own function in a simulation, where it sees and answers just what it would over HTTP."""

import pkgutil
import sys
import traceback
from collections.abc import Callable, Mapping, Sequence
from contextlib import redirect_stdout
from datetime import UTC, datetime
from typing import Any
from uuid import NAMESPACE_OID, uuid5

import orjson
from rest_framework.exceptions import ValidationError

from accounts.models import User
from games.api.views.moves import route_for
from games.bots.strategies import LEVELS, STRATEGIES, Strategy
from games.engine.legal import legal_moves
from games.engine.moves import DECISIONS, Move, RefusedError
from games.engine.options import PRESETS
from games.engine.play import apply_move
from games.engine.shuffle import Packs, Shoe, commitment_to
from games.engine.state import Match
from games.models import Seat, SeatKind, Status, Table
from games.models.game import Game
from games.selectors import snapshot
from inbetween_api.http.errors import as_problem
from inbetween_api.http.fields import parse
from inbetween_api.http.responses import to_json

_CREATED_AT = datetime(2000, 1, 1, tzinfo=UTC)


class ProgramError(Exception):
    pass


def is_a_program(name: str) -> bool:
    return ":" in name


def load(name: str) -> Callable[[Any], Any]:
    try:
        with redirect_stdout(sys.stderr):
            decide = pkgutil.resolve_name(name)
    except (Exception, SystemExit) as error:
        advice = "Give module:function, for a module in this folder or on PYTHONPATH."
        raise ProgramError(f"{name} cannot be loaded: {error!r}. {advice}") from None
    if not callable(decide):
        raise ProgramError(f"{name} is not a function.")
    return decide  # type: ignore[no-any-return]


def seating(lineup: Sequence[str], packs: Packs, *, hints: bool) -> dict[int, Strategy]:
    assert isinstance(packs, Shoe)
    return {
        seat: _Program(name, lineup, packs, hints=hints).move if is_a_program(name) else STRATEGIES[name]
        for seat, name in enumerate(lineup)
    }


class _Program:
    """One function at one table, which is never stored."""

    def __init__(self, name: str, lineup: Sequence[str], shoe: Shoe, *, hints: bool) -> None:
        self._name, self._decide, self._shoe = name, load(name), shoe
        table_id = uuid5(NAMESPACE_OID, commitment_to(shoe.secret))
        self._table = Table(id=table_id, secret=shoe.secret.hex(), hints=hints, status=Status.PLAYING)
        self._table.created_at, self._table.invite_code = _CREATED_AT, table_id.hex[:8].upper()
        self._table.updated_at = _CREATED_AT
        self._game = Game(self._table, list(map(_seat, range(len(lineup)), lineup)))

    def move(self, match: Match) -> Move:
        where = f"{self._name}, at turn {match.open_turn.number}"
        try:
            # What it prints must not get into the output of --json.
            with redirect_stdout(sys.stderr):
                answer = self._decide(self._table_as_shown(match))
        except (Exception, SystemExit):
            raise ProgramError(f"{where}, failed:\n{traceback.format_exc()}") from None
        try:
            apply_move(match, move := _read_move(answer, match), self._shoe)
        except (RefusedError, ValidationError) as refusal:
            cause = as_problem(refusal).detail if isinstance(refusal, ValidationError) else refusal
            raise ProgramError(f"{where}, returned {answer!r:.200}. {cause} legal was {legal_moves(match)}.") from None
        return move

    def _table_as_shown(self, match: Match) -> Any:
        table, rules, self._game.match = self._table, match.rules, match
        table.preset, table.name, table.rules = rules.preset, PRESETS[rules.preset].title, rules.options()
        table.round, table.pot, table.version = match.round, match.pot, table.version + 1
        shown = snapshot.table_document(self._game, User(id=self._game.seats[match.open_turn.seat].user_id))
        return orjson.loads(to_json({**shown, "stream_url": ""}))


def _seat(number: int, name: str) -> Seat:
    if name in LEVELS:
        return Seat(id=number, number=number, kind=SeatKind.BOT, difficulty=name, own_name=f"Computer {number + 1}")
    user_id = uuid5(NAMESPACE_OID, f"seat {number}")
    return Seat(id=number, number=number, kind=SeatKind.PLAYER, user_id=user_id, own_name=name)


def _read_move(answer: Any, match: Match) -> Move:
    """`action` names the route, and the rest is its body."""
    body = dict(answer) if isinstance(answer, Mapping) else {}
    action = next((each for each in DECISIONS if str(body.get("action")).replace("-", "_") == each), None)
    if action is None:
        raise RefusedError('Return a dict such as {"action": "bet", "amount": 5}, with an action that legal lists.')
    del body["action"]
    fields = parse(route_for(action).body, body)
    if fields.pop("turn", None) not in (None, match.open_turn.number):
        raise RefusedError("That move is for another turn.")
    return Move(action, **fields)
