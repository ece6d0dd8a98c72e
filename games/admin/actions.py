"""What staff can do to a table: each action's permission, form and service."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from django import forms

from games.bots.strategies import LEVELS
from games.models import OPEN_STATUSES
from games.models.game import Game
from games.services import operations

Fields = dict[str, forms.Field]


@dataclass(frozen=True)
class Action:
    label: str
    permission: str
    statuses: tuple[str, ...]
    service: Callable[..., None]
    question: str = ""
    """Asked on a page of its own first. An action that is easily undone has none."""
    fields: Callable[[Game], Fields] = lambda game: {}

    def form(self, game: Game, data: Any = None) -> forms.Form:
        form = forms.Form(data)
        form.fields.update(self.fields(game))
        return form


def _difficulty(game: Game) -> Fields:
    return {"difficulty": forms.ChoiceField(choices=[(name, name) for name in LEVELS], initial=game.table.difficulty)}


def _fill(game: Game) -> Fields:
    return {"fill_with_bots": forms.BooleanField(label="Fill empty seats with computers", initial=True, required=False)}


def _open_turn(game: Game) -> Fields:
    turn = game.match and game.match.turn
    return {"turn": forms.IntegerField(initial=turn and turn.number, widget=forms.HiddenInput)}


def _player(game: Game) -> Fields:
    seats = [(seat.id, f"Seat {seat.number}: {seat.name}") for seat in game.seats if not game.has_left(seat)]
    return {"seat_id": forms.TypedChoiceField(label="Player", choices=seats, coerce=int, widget=forms.RadioSelect)}


# fmt: off
ACTIONS = {
    "add-computer": Action("Add a computer player", "add_computer_to_table", ("waiting",), operations.add_computer,
                           "How well should it play?", _difficulty),
    "start": Action("Start", "start_table", ("waiting",), operations.start,
                    "Once started, the rules and the seats are fixed. Start the match?", _fill),
    "pause": Action("Pause", "pause_table", ("playing",), operations.pause),
    "resume": Action("Resume", "resume_table", ("paused",), operations.resume),
    "play-default": Action("Play the default move", "play_default_at_table", ("playing",), operations.play_default,
                           "The rest of the open turn will be played for its seat. This cannot be undone.", _open_turn),
    "remove-player": Action("Remove a player", "remove_player_from_table", OPEN_STATUSES, operations.remove_player,
                            "They are out of this table and its rematches, unless the host lets them back.", _player),
    "abandon": Action("Abandon", "abandon_table", OPEN_STATUSES, operations.abandon,
                      "The table will close with no winner. This cannot be undone."),
}
# fmt: on
