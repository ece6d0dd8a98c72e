"""What staff can do to a table: each action's permission, form, service and line in the log."""

from collections.abc import Callable

from django import forms

from accounts.admin.actions import Action, Chosen
from games.admin import consequences as follows
from games.admin.forms import Fields, read_settings, settings_fields
from games.bots.strategies import LEVELS
from games.models import OPEN_STATUSES, Seat, SeatKind
from games.models.game import Game
from games.models.table import MOST_TABLE_NAME_LENGTH
from games.selectors.rating import can_be_voided
from games.services import operations
from inbetween_api.http.fields import MOST_NAME_LENGTH


def _is(*statuses: str, also: Callable[[Game], object] = lambda game: True) -> Callable[[Game], object]:
    return lambda game: game.table.status in statuses and also(game)


def _difficulty(game: Game) -> Fields:
    return {"difficulty": forms.ChoiceField(choices=[(name, name) for name in LEVELS], initial=game.table.difficulty)}


def _fill(game: Game) -> Fields:
    return {"fill_with_bots": forms.BooleanField(label="Fill empty seats with computers", initial=True, required=False)}


def _open_turn(game: Game) -> Fields:
    turn = game.match and game.match.turn
    return {"turn": forms.IntegerField(initial=turn and turn.number, widget=forms.HiddenInput)}


def _one_of(label: str, seats: list[Seat], note: Callable[[Seat], str] = lambda seat: "") -> Fields:
    choices = [(seat.id, f"Seat {seat.number}: {seat.name}{note(seat)}") for seat in seats]
    return {"seat_id": forms.TypedChoiceField(label=label, choices=choices, coerce=int, widget=forms.RadioSelect)}


def _present(game: Game) -> list[Seat]:
    return [seat for seat in game.seats if not game.has_left(seat)]


def _player(game: Game) -> Fields:
    return _one_of(
        "Player", _present(game), lambda seat: f" ({follows.removal_costs(game, seat)})" if game.match else ""
    )


def _could_host(game: Game) -> list[Seat]:
    players = [seat for seat in _present(game) if seat.kind == SeatKind.PLAYER and game.series.has_host]
    return [seat for seat in players if seat.user_id != game.table.host_id]


def _new_name(length: int) -> Fields:
    return {"name": forms.CharField(label="New name", max_length=length)}


def _table_name(game: Game) -> Fields:
    label = "Stop the host from renaming it or its rematches"
    lock = forms.BooleanField(label=label, initial=game.series.name_locked, required=False)
    return _new_name(MOST_TABLE_NAME_LENGTH) | {"lock": lock}


# A line for the log is formatted with the form's values, and the number of the seat concerned.
# fmt: off
ACTIONS: dict[str, Action[Game]] = {
    "add-computer": Action(
        "Add a computer player", "add_computer_to_table", operations.add_computer, follows.of_a_computer,
        "Added a computer player, level {difficulty}.", _difficulty,
        applies_to=_is("waiting", also=lambda game: not game.is_full)),
    "edit": Action(
        "Edit", "edit_table", operations.edit, follows.of_an_edit, "Edited the settings.",
        lambda game: settings_fields(game.table), lambda game, typed: read_settings(typed, game.table), _is("waiting")),
    "start": Action(
        "Start", "start_table", operations.start, follows.of_starting, "Started the match.", _fill,
        applies_to=_is("waiting")),
    "pause": Action(
        "Pause", "pause_table", operations.pause, follows.of_pausing, "Paused.",
        applies_to=_is("playing"), in_lists=True, asks_first=False),
    "resume": Action(
        "Resume", "resume_table", operations.resume, follows.of_resuming, "Resumed.",
        applies_to=_is("paused"), in_lists=True, asks_first=False),
    "play-default": Action(
        "Play the default move", "play_default_at_table", operations.play_default, follows.of_the_default_move,
        "Played the default move in turn {turn}.", _open_turn, applies_to=_is("playing"), in_lists=True),
    "remove-player": Action(
        "Remove a player", "remove_player_from_table", operations.remove_player, follows.of_a_removal,
        "Removed the player in seat {seat}.", _player, applies_to=_is(*OPEN_STATUSES, also=_present)),
    "change-host": Action(
        "Change the host", "change_host_of_table", operations.change_host, follows.of_a_new_host,
        "Made the player in seat {seat} the host.", lambda game: _one_of("New host", _could_host(game)),
        applies_to=_is(*OPEN_STATUSES, also=_could_host), needs_reason=True),
    "rename-table": Action(
        "Rename the table", "rename_table", operations.rename_table, follows.of_renaming_the_table,
        "Renamed the table to “{name}”.", _table_name, needs_reason=True),
    "rename-seat": Action(
        "Rename a seat", "rename_table", operations.rename_seat, follows.of_renaming_a_seat,
        "Renamed seat {seat}.", lambda game: _one_of("Seat", game.seats) | _new_name(MOST_NAME_LENGTH),
        applies_to=lambda game: game.seats, needs_reason=True),
    "replace-code": Action(
        "Replace the invite code", "replace_code_of_table", operations.replace_code, follows.of_a_new_code,
        "Replaced the invite code."),
    "abandon": Action(
        "Abandon", "abandon_table", operations.abandon, follows.of_abandoning, "Abandoned the table.",
        applies_to=_is(*OPEN_STATUSES), in_lists=True),
    "void": Action(
        "Void the match", "void_table", operations.void, follows.of_voiding, "Voided the match.",
        applies_to=lambda game: can_be_voided(game) and not game.table.voided_at, needs_reason=True),
}
# fmt: on


def seat_concerned(game: Game, chosen: Chosen) -> Seat | None:
    if "turn" in chosen:
        return game.awaited_seat()
    return next((seat for seat in game.seats if seat.id == chosen.get("seat_id")), None)
