"""Writes down what a change does: its events, finished turns and transfers."""

from datetime import datetime
from typing import Any

from games.documents.hints import odds_document
from games.documents.play import Document, account_name, move_document, pack_document, turn_document
from games.engine.moves import Move
from games.engine.state import Match, Player
from games.engine.step import Event, Step
from games.models import Status, storage
from games.models.game import Game, Sitter
from games.selectors import history, snapshot
from inbetween_api.database import as_timestamp


class Journal:
    def __init__(self, game: Game, now: datetime) -> None:
        self.writes = storage.Writes()
        self._game, self._table, self._now = game, game.table, now
        self._stamp = {"table_id": game.table.id.hex, "at": as_timestamp(now)}
        self._latest_decision: Document | None = None

    @property
    def opened_a_decision(self) -> bool:
        return self._latest_decision is not None

    def documents(self) -> list[Document]:
        """The events as the API shows them. Ask once, after they are stored."""
        events = [{"seq": e["seq"], "type": e["type"], "at": self._now, "data": e["data"]} for e in self.writes.events]
        return history.with_names(events, history.seat_names(self._game))

    def announce(self, event_type: str, data: Document, move: Move | None = None) -> None:
        self._table.version += 1
        row = {"seq": self._table.version, "type": event_type, "data": data, "move": move and move_document(move)}
        self.writes.events.append(row | self._stamp)

    def announce_seat(self, event_type: str, seat: Sitter) -> None:
        match = self._game.match
        self.announce(event_type, {"seat": self._seat(seat, match.players[seat.number] if match else None)})

    def announce_fields(self, **fields: Any) -> None:
        """`fields` are named and shaped as in the table's snapshot."""
        self.announce("table_changed", fields)

    def announce_end(self) -> None:
        self.announce("match_ended", self._ending())

    def publish_deadline(self, match: Match) -> None:
        """A deadline is known only once every automatic move is played, so the last decision's event gets it."""
        if self._latest_decision is not None:
            self._latest_decision["turn"]["deadline"] = self._table.deadline
        else:
            self.announce("deadline_changed", self._decision(match, self._table.deadline))

    def record(self, step: Step, move: Move | None = None) -> None:
        self._game.match = step.match
        for place, event in enumerate(step.events):
            self.announce(event.type, self._data_of(event), move if place == 0 else None)
        for kind, source, target, amount, turn in step.transfers:
            self._table.ledger_length += 1
            accounts = {"source": account_name(source), "target": account_name(target)}
            row = {"seq": self._table.ledger_length, "kind": kind, **accounts, "amount": amount, "turn": turn}
            self.writes.transfers.append(row | self._stamp)

    def _data_of(self, event: Event) -> Document:
        match, seats = event.match, self._game.seats
        match event.type:
            case "turn_started" | "posts_dealt" | "ace_called":
                self._latest_decision = self._decision(match, None)
                return self._latest_decision
            case "turn_settled":
                odds = odds_document(event.before) if self._table.hints and event.before else None
                self.writes.turns.append({**match.open_turn._asdict(), "odds": odds, **self._stamp})
                return {"turn": turn_document(match.open_turn, odds=odds), "pack": pack_document(match)}
            case "antes_paid" | "pot_shared":
                payments = [{"seat": s, "amount": paid, "chips": match.players[s].chips} for s, paid in event.payments]
                return {"payments": payments, "pot": match.pot}
            case "round_started":
                return {"round": match.round, "dealer": match.dealer, "tiebreak": match.tie is not None}
            case "pack_shuffled":
                return {"pack": pack_document(match)}
            case "seat_changed":
                return {"seat": self._seat(seats[event.seat or 0], match.players[event.seat or 0])}
            case "match_started":
                self._table.status = Status.PLAYING
                return {"status": Status.PLAYING, "seats": list(map(self._seat, seats, match.players))}
            case "match_ended":
                self._table.status = Status.ABANDONED if match.result == snapshot.ABANDONED else Status.FINISHED
                return self._ending()
        raise NotImplementedError(event.type)

    def _decision(self, match: Match, deadline: datetime | None) -> Document:
        return {
            "turn": snapshot.open_turn_document(self._table, match) | {"deadline": deadline},
            "legal": snapshot.legal_document(self._table, match),
            "pack": pack_document(match),
        }

    def _ending(self) -> Document:
        return {
            "status": self._table.status,
            "result": snapshot.outcome_document(self._game),
            "fairness": snapshot.fairness_document(self._table),
        }

    def _seat(self, seat: Sitter, player: Player | None) -> Document:
        """Without its name, which an account can change or erase later."""
        document = snapshot.seat_document(self._table, seat, player)
        del document["name"]
        return document | {"seat_id": seat.id}
