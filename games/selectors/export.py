"""A finished match as a file: JSON that `verify` checks, or CSV for a spreadsheet."""

import csv
import io
from datetime import datetime

import orjson

from games.documents.play import MoveDocument, ResultDocument, SettledTurn, move_document
from games.models.game import Game
from games.selectors import history, snapshot
from games.verifier.reading import FORMAT, FORMAT_VERSION
from inbetween_api.problems import Problem

_CSV_COLUMNS = (
    "turn round seat name first_post second_post ace_call spread bet raise direction post_bet"
    " third outcome multiplier net chips_after pot_after automatic tiebreak"
).split()
_STARTS_A_FORMULA = ("=", "+", "-", "@", "\uff1d", "\uff0b", "\uff0d", "\uff20")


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
        "moves": [move_document(move) for move in history.moves_of(game)],
        "turns": history.turn_documents(history.turns_of(game)),
        "ledger": history.ledger_documents(history.ledger_of(game)),
    }


def turns_csv(game: Game) -> bytes:
    """With a byte-order mark, without which Excel reads UTF-8 as the local code page."""
    _require_end(game)
    text = io.StringIO()
    writer = csv.DictWriter(text, _CSV_COLUMNS, extrasaction="ignore", quoting=csv.QUOTE_NONNUMERIC)
    writer.writeheader()
    for turn in history.turn_documents(history.turns_of(game)):
        posts = dict(zip(("first_post", "second_post"), turn["posts"] or (), strict=False))
        name = game.seats[turn["seat"]].name_at(turn["number"])
        writer.writerow({**turn, **posts, "turn": turn["number"], "name": _as_text(name)})
    return text.getvalue().encode("utf-8-sig")


def _as_text(name: str) -> str:
    return f"'{name}" if name.startswith(_STARTS_A_FORMULA) else name


def _require_end(game: Game) -> None:
    if not game.table.is_over:
        raise Problem("not_finished", "A match can be exported once it is over, when its secret is shown.")
    if game.match is None:
        raise Problem("not_finished", "This table was closed before it started, so there is no match to export.")
