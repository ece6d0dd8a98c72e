"""Replays an exported match, and compares each thing that happens with what the file claims."""

import json
from collections.abc import Mapping
from typing import NamedTuple

from games.documents.play import Document, result_document, transfer_document, turn_document
from games.engine.moves import RefusedError
from games.engine.play import apply_move, people_at_start, start_match
from games.engine.shuffle import commitment_to
from games.engine.step import Step
from games.verifier.reading import read_match

_NOT_PLAY = ("deadline", "odds")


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
    rules, shoe, commitment_in_file, moves, match = read_match(content)
    actual = commitment_to(shoe.secret)
    if actual != commitment_in_file:
        raise MismatchError("The secret does not give the commitment in the file.")
    if commitment is not None and actual != commitment.strip().lower():
        raise MismatchError(f"The secret gives the commitment {actual}, which is not the one you kept.")
    seats, turns, ledger = match["seats"], match["turns"], match["ledger"]
    _compare("The table", {"seats": rules.seats}, {"seats": len(seats)})

    replay = _Replay(turns, ledger)
    people = people_at_start([seat.get("kind") != "bot" for seat in seats], moves)
    step = replay.check(start_match(rules, people, shoe))
    for number, move in enumerate(moves, 1):
        try:
            step = replay.check(apply_move(step.match, move, shoe))
        except RefusedError as refusal:
            raise MismatchError(f"Move {number} ({move.action}) is against the rules: {refusal}") from None
    end = step.match
    if end.result is None:
        raise MismatchError("The moves stop before the match is over.")
    _compare("The match", replay.counts, {"turns": len(turns), "transfers": len(ledger)})
    for number, (player, seat) in enumerate(zip(end.players, seats, strict=True)):
        replayed = {"number": number, "chips": player.chips, "status": player.status, "bought_in": player.bought_in}
        # Files from before rebuys do not have `bought_in`.
        _compare(f"Seat {number}", replayed, {"bought_in": 0} | seat)
    status = "abandoned" if end.result.reason == "abandoned" else "finished"
    _compare("The table", {"pot": end.pot, "status": status, "scripted": bool(shoe.stacked_cards)}, match)
    _compare("The result", result_document(end.result), match["result"])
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
                turn = turn_document(event.match.open_turn)
                played = {name: value for name, value in turn.items() if name not in _NOT_PLAY}
                _compare(f"Turn {self.counts['turns']}", played, next(self._turns, None))
        for transfer in step.transfers:
            self.counts["transfers"] += 1
            seq = self.counts["transfers"]
            _compare(f"Transfer {seq}", {"seq": seq, **transfer_document(transfer)}, next(self._ledger, None))
        return step


def _compare(what: str, replayed: Mapping[str, object], claimed: Document | None) -> None:
    if claimed is None:
        raise MismatchError(f"{what} is missing from the file.")
    for name, value in replayed.items():
        if claimed.get(name) != value:
            said, found = json.dumps(claimed.get(name))[:80], json.dumps(value)
            raise MismatchError(f"{what}: the file has {name} {said}, but the replay gives {found}.")
