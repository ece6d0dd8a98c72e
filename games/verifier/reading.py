"""Reads an exported match: what fixes its cards and moves, and the claims that a replay must bear out."""

import json
from collections import Counter
from typing import Annotated, Literal, NamedTuple

from pydantic import BaseModel, ConfigDict, Field, ValidationError, with_config

from games.documents.play import Document, MoveDocument, read_move
from games.engine.cards import DECK
from games.engine.moves import Move
from games.engine.options import PRESETS
from games.engine.rules import RULES_VERSION, InvalidRulesError, Rules, resolve_stored_rules
from games.engine.shuffle import SECRET_BYTES, Shoe

FORMAT = "inbetween-match"
FORMAT_VERSION = 1


class UnreadableError(ValueError):
    """The file is not a whole exported match."""


class ReadMatch(NamedTuple):
    rules: Rules
    shoe: Shoe
    commitment: str
    moves: list[Move]
    claims: Document
    """The whole file. Its `seats`, `turns` and `ledger` are lists of objects, and its `result` is one."""


class _Versions(BaseModel, strict=True):
    format_version: int
    rules_version: int


class _Fairness(BaseModel, strict=True):
    secret: Annotated[str, Field(pattern=f"^[0-9a-fA-F]{{{2 * SECRET_BYTES}}}$")]
    commitment: str
    client_seeds: list[Annotated[str, Field(pattern=r"^[\x00-\x7f]*$")]]


@with_config(ConfigDict(strict=True, extra="forbid"))
class _Move(MoveDocument):
    pass


class _File(_Versions):
    preset: Literal[*PRESETS]  # type: ignore[valid-type]
    rules: Document
    fairness: _Fairness
    stacked_cards: list[Literal[*DECK]]  # type: ignore[valid-type]
    moves: list[_Move]
    seats: list[Document]
    turns: list[Document]
    ledger: list[Document]
    result: Document


def read_match(content: bytes) -> ReadMatch:
    claims = _parse(content)
    try:
        _check_versions(_Versions.model_validate(claims))
        file = _File.model_validate(claims)
        rules = resolve_stored_rules(file.preset, file.rules, file.rules_version)
    except ValidationError as error:
        raise _damaged(_first_fault(error)) from None
    except InvalidRulesError as error:
        raise _damaged(str(error)) from None
    moves = list(map(read_move, file.moves))
    if not {seat for move in moves for seat in move.seats} <= set(range(len(file.seats))):
        raise _damaged("seats, in a move, names one that the table does not have.")
    if max(Counter(file.stacked_cards).values(), default=0) > rules.decks:
        raise _damaged("stacked_cards holds a card more often than the pack does.")
    fairness = file.fairness
    shoe = Shoe(bytes.fromhex(fairness.secret), tuple(fairness.client_seeds), rules.decks, tuple(file.stacked_cards))
    return ReadMatch(rules, shoe, fairness.commitment.lower(), moves, claims)


def _parse(content: bytes) -> Document:
    try:
        claims = json.loads(content, parse_float=_whole_if_possible)
    except (ValueError, RecursionError) as error:
        raise UnreadableError(f"The file is not complete JSON, so it was cut short or is no export: {error}.") from None
    if not isinstance(claims, dict) or claims.get("format") != FORMAT:
        raise UnreadableError("The file is not an exported In Between match.")
    return claims


def _whole_if_possible(text: str) -> int | float:
    number = float(text)
    return int(number) if number.is_integer() else number


def _check_versions(versions: _Versions) -> None:
    """Before the rest, which a later format may shape differently."""
    for name, known in (("format_version", FORMAT_VERSION), ("rules_version", RULES_VERSION)):
        if not 1 <= (version := getattr(versions, name)) <= known:
            raise UnreadableError(f"The file has {name} {version}; this release reads up to {known}.")


def _first_fault(error: ValidationError) -> str:
    fault = error.errors(include_input=False)[0]
    place = "/".join(map(str, fault["loc"]))
    return f"{place[:80]}: {fault['msg'][:120]}."


def _damaged(fault: str) -> UnreadableError:
    return UnreadableError(f"The file is damaged: {fault}")
