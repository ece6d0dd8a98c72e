"""A finished match as a file: JSON that `verify` checks, or CSV for a spreadsheet."""

from datetime import datetime
from typing import Any

import orjson

from games.documents.play import MoveDocument, ResultDocument, SettledTurn, move_document
from games.models.game import Game
from games.selectors import history, snapshot
from games.selectors.play_log import log_of
from games.verifier.reading import FORMAT, FORMAT_VERSION
from inbetween_api.http import spreadsheet
from inbetween_api.problems import Problem
from inbetween_api.sentences import say

_CSV_COLUMNS = (
    "turn round seat name first_post second_post ace_call spread bet raise direction post_bet"
    " third outcome multiplier net chips_after pot_after automatic tiebreak"
).split()


def match_file(game: Game) -> bytes:
    _require_end(game)
    return orjson.dumps(
        _match_document(game), option=orjson.OPT_UTC_Z | orjson.OPT_INDENT_2 | orjson.OPT_APPEND_NEWLINE
    )


class ExportedMatch(snapshot.TableOutline):
    format: str
    format_version: int
    rules_version: int
    stacked_cards: list[str]
    started_at: datetime
    finished_at: datetime
    pot: int
    result: ResultDocument
    fairness: snapshot.FairnessDocument
    moves: list[MoveDocument]
    turns: list[SettledTurn]
    ledger: list[history.TransferDocument]


def _match_document(game: Game) -> ExportedMatch:
    table = game.table
    assert table.started_at
    assert table.finished_at
    return {
        "format": FORMAT,
        "format_version": FORMAT_VERSION,
        "rules_version": table.rules_version,
        **snapshot.table_outline(game),
        "stacked_cards": table.stacked_cards,
        "started_at": table.started_at,
        "finished_at": table.finished_at,
        "pot": table.pot,
        "result": snapshot.final_result(game),
        "fairness": snapshot.fairness_document(table),
        "moves": [move_document(move) for move in log_of(game).moves],
        "turns": history.turn_documents(history.turns_of(game)),
        "ledger": history.ledger_documents(history.ledger_of(game)),
    }


def turns_csv(game: Game) -> bytes:
    _require_end(game)
    rows = (
        {**turn_cells(turn), "name": game.seats[turn["seat"]].name_at(turn["number"])}
        for turn in history.turn_documents(history.turns_of(game))
    )
    return spreadsheet.heading(_CSV_COLUMNS) + spreadsheet.lines(_CSV_COLUMNS, rows)


def turn_cells(turn: SettledTurn) -> dict[str, Any]:
    posts = dict(zip(("first_post", "second_post"), turn["posts"] or (), strict=False))
    return {**turn, **posts, "turn": turn["number"]}


def _require_end(game: Game) -> None:
    if not game.table.is_over:
        raise Problem("not_finished", say("A match can be exported once it is over, when its secret is shown."))
    if game.match is None:
        raise Problem("not_finished", say("This table was closed before it started, so there is no match to export."))
