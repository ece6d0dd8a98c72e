"""Checks an exported match with nothing but the engine."""

import json
from collections import Counter
from collections.abc import Callable
from typing import Any, NamedTuple

from games.documents.play import Document, read_move, result_document, transfer_document, turn_document
from games.engine.cards import DECK
from games.engine.moves import DECISIONS, TABLE_ACTIONS, Move, RefusedError
from games.engine.options import PRESETS
from games.engine.play import apply_move, start_match
from games.engine.rules import RULES_VERSION, InvalidRulesError, Rules, resolve_rules
from games.engine.shuffle import SECRET_BYTES, Shoe, commitment_to
from games.engine.step import Step

FORMAT = "inbetween-match"
FORMAT_VERSION = 1

_NOT_PLAY = ("deadline", "odds")
_MOVE_TYPES = {"action": str, "amount": int, "ace": str, "direction": str, "post_bet": int, "agree": bool}


class UnreadableError(ValueError):
    """The file is not a whole exported match."""


class MismatchError(ValueError):
    """The file is a match, but not the one that its secret and its moves give."""


class Verified(NamedTuple):
    commitment: str
    client_seeds: tuple[str, ...]
    scripted: bool
    packs: int
    turns: int
    transfers: int
    winners: tuple[int, ...]


def verify(content: bytes, *, commitment: str | None = None) -> Verified:
    match = _read(content)
    rules = _rules_of(match)
    shoe = _shoe_of(match, rules)
    actual = commitment_to(shoe.secret)
    if actual != _field(match["fairness"], "commitment", str).lower():
        raise MismatchError("The secret does not give the commitment in the file.")
    if commitment is not None and actual != commitment.strip().lower():
        raise MismatchError(f"The secret gives the commitment {actual}, which is not the one you kept.")
    seats = _list(match, "seats", dict)
    _compare("The table", {"seats": rules.seats}, {"seats": len(seats)})
    turns, ledger = _list(match, "turns", dict), _list(match, "ledger", dict)

    replay = _Replay(turns, ledger)
    step = replay.check(start_match(rules, [seat.get("kind") != "bot" for seat in seats], shoe))
    for number, document in enumerate(_list(match, "moves", dict), 1):
        try:
            step = replay.check(apply_move(step.match, _move_of(document, number, len(seats)), shoe))
        except RefusedError as refusal:
            raise MismatchError(f"Move {number} ({document['action']}) is against the rules: {refusal}") from None
    end = step.match
    if end.result is None:
        raise MismatchError("The moves stop before the match is over.")
    _compare("The match", replay.counts, {"turns": len(turns), "transfers": len(ledger)})
    for number, (player, seat) in enumerate(zip(end.players, seats, strict=True)):
        _compare(f"Seat {number}", {"number": number, "chips": player.chips, "status": player.status}, seat)
    status = "abandoned" if end.result.reason == "abandoned" else "finished"
    _compare("The table", {"pot": end.pot, "status": status, "scripted": bool(shoe.stacked_cards)}, match)
    _compare("The result", result_document(end.result), _field(match, "result", dict))
    return Verified(
        actual, shoe.client_seeds, bool(shoe.stacked_cards), end.pack, len(turns), len(ledger), end.result.winners
    )


class _Replay:
    def __init__(self, turns: list[Document], ledger: list[Document]) -> None:
        self._turns, self._ledger = iter(turns), iter(ledger)
        self.counts = {"turns": 0, "transfers": 0}

    def check(self, step: Step) -> Step:
        for event in step.events:
            if event.type == "turn_settled":
                self.counts["turns"] += 1
                played = turn_document(event.match.open_turn)
                played = {name: value for name, value in played.items() if name not in _NOT_PLAY}
                _compare(f"Turn {self.counts['turns']}", played, next(self._turns, None))
        for transfer in step.transfers:
            self.counts["transfers"] += 1
            seq = self.counts["transfers"]
            _compare(f"Transfer {seq}", {"seq": seq, **transfer_document(transfer)}, next(self._ledger, None))
        return step


def _compare(what: str, replayed: Document, claimed: Document | None) -> None:
    if claimed is None:
        raise MismatchError(f"{what} is missing from the file.")
    for name, value in replayed.items():
        if claimed.get(name) != value:
            said, found = json.dumps(claimed.get(name))[:80], json.dumps(value)
            raise MismatchError(f"{what}: the file has {name} {said}, but the replay gives {found}.")


def _read(content: bytes) -> Document:
    try:
        match = json.loads(content, parse_float=_whole_if_possible)
    except (ValueError, RecursionError) as error:
        raise UnreadableError(f"The file is not complete JSON, so it was cut short or is no export: {error}.") from None
    if not isinstance(match, dict) or match.get("format") != FORMAT:
        raise UnreadableError("The file is not an exported In Between match.")
    for name, known in (("format_version", FORMAT_VERSION), ("rules_version", RULES_VERSION)):
        if not 1 <= _field(match, name, int) <= known:
            raise UnreadableError(f"The file has {name} {match[name]}; this release reads up to {known}.")
    return match


def _whole_if_possible(text: str) -> int | float:
    number = float(text)
    return int(number) if number.is_integer() else number


def _field(document: Document, name: str, kind: type) -> Any:
    if type(document.get(name)) is not kind:
        raise UnreadableError(f"The file is damaged: {name} is missing or of the wrong kind.")
    return document[name]


def _list(document: Document, name: str, kind: type, is_valid: Callable[[Any], bool] = lambda _: True) -> list[Any]:
    items: list[Any] = _field(document, name, list)
    if not all(type(item) is kind and is_valid(item) for item in items):
        raise UnreadableError(f"The file is damaged: {name} holds something that does not belong there.")
    return items


def _rules_of(match: Document) -> Rules:
    if _field(match, "preset", str) not in PRESETS:
        raise UnreadableError(f"The file is damaged: preset is not one of {', '.join(PRESETS)}.")
    try:
        return resolve_rules(match["preset"], _field(match, "rules", dict))
    except InvalidRulesError as error:
        raise UnreadableError(f"The file is damaged: {error}") from None


def _shoe_of(match: Document, rules: Rules) -> Shoe:
    fairness = _field(match, "fairness", dict)
    text = _field(fairness, "secret", str)
    if len(text) != 2 * SECRET_BYTES or text.strip("0123456789abcdefABCDEF"):
        raise UnreadableError(f"The file is damaged: secret is not {2 * SECRET_BYTES} hex digits.")
    stacked = _list(match, "stacked_cards", str, DECK.__contains__)
    if max(Counter(stacked).values(), default=0) > rules.decks:
        raise UnreadableError("The file is damaged: stacked_cards holds a card more often than the pack does.")
    seeds = _list(fairness, "client_seeds", str, str.isascii)
    return Shoe(bytes.fromhex(text), tuple(seeds), rules.decks, tuple(stacked))


def _move_of(document: Document, number: int, seats: int) -> Move:
    fields_fit = all(name == "seats" or type(value) is _MOVE_TYPES.get(name) for name, value in document.items())
    if not fields_fit or document.get("action") not in (*DECISIONS, *TABLE_ACTIONS):
        raise UnreadableError(f"The file is damaged: move {number} is not a move.")
    if "seats" in document:
        _list(document, "seats", int, range(seats).__contains__)
    return read_move(document)
