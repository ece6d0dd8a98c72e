"""Writes down what a change does: its events, finished turns, transfers and notices."""

from collections.abc import Mapping, Sequence
from datetime import datetime
from typing import Any, Literal, cast
from uuid import UUID

from games.documents.play import account_name, move_document
from games.engine.moves import Move
from games.engine.state import Match
from games.engine.step import Event, Step
from games.models import NoticeType, Seat, Status, storage
from games.models.game import Game
from games.selectors import events, history, snapshot
from games.selectors.events import EventDocument
from inbetween_api.db.database import as_timestamp


class Journal:
    def __init__(self, game: Game, now: datetime) -> None:
        self.writes = storage.Writes()
        self._game, self._table, self._now = game, game.table, now
        self._row_stamp = {"table_id": game.table.id.hex, "at": as_timestamp(now)}
        self._documents: list[EventDocument] = []
        self._latest_decision: events.DecisionData | None = None

    @property
    def opened_a_decision(self) -> bool:
        return self._latest_decision is not None

    def documents(self) -> list[EventDocument]:
        """The events so far, as the API shows them."""
        return self._documents

    def announce(self, event_type: Literal["table_created", "table_changed"], data: Mapping[str, Any]) -> None:
        """An event whose data is fields of the table, named and shaped as in its snapshot."""
        self._add(cast(EventDocument, {**self._next_stamp(), "type": event_type, "data": data}))

    def announce_fields(self, **fields: Any) -> None:
        self.announce("table_changed", fields)

    def announce_seat(self, event_type: events.SeatEventType, seat: Seat) -> None:
        player = self._game.match.players[seat.number] if self._game.match else None
        self._add(events.seat_event(self._next_stamp(), event_type, self._table, seat, player), seats=[seat])

    def announce_new_movers(self, seat: Seat) -> None:
        """Another account now plays the seat, and has not been told if it is its turn."""
        self.announce_seat("seat_changed", seat)
        if self._game.match and self._game.match.turn and self._game.match.turn.seat == seat.number:
            self._table.notified_turn = None

    def announce_namesakes(self) -> None:
        """A seat that comes or goes can change what tells another's name apart."""
        for seat in self._game.tell_names_apart():
            self.announce_seat("seat_changed", seat)

    def announce_end(self) -> None:
        self._add(events.end_event(self._next_stamp(), self._game))

    def publish_deadline(self, match: Match) -> None:
        """A deadline is known only once every automatic move is played, so the last decision's event gets it."""
        if self._latest_decision is not None:
            self._latest_decision["turn"]["deadline"] = self._table.deadline
        else:
            data = events.decision_data(self._table, match, self._table.deadline)
            self._add(events.DeadlineChanged(**self._next_stamp(), type="deadline_changed", data=data))

    def notify(self, kind: NoticeType, *user_ids: UUID, **facts: Any) -> None:
        notice = {"type": kind, "subject": f"table:{self._table.id}", **facts, **self._row_stamp}
        self.writes.notices += [{"user_id": each.hex, **notice} for each in user_ids]

    def notify_player_on_turn(self) -> None:
        """Once a turn, however many decisions and pauses it has."""
        table, match, seat = self._table, self._game.match, self._game.awaited_seat()
        if match and seat and seat.user_id and table.notified_turn != match.open_turn.number:
            table.notified_turn = turn = match.open_turn.number
            deadline = as_timestamp(table.deadline)
            self.notify(NoticeType.YOUR_TURN, *seat.movers, turn=turn, seat=seat.number, deadline=deadline)

    def record(self, step: Step, move: Move | None = None) -> None:
        self._game.match = step.match
        for place, event in enumerate(step.events):
            self._record_event(event, move if place == 0 else None)
        for kind, source, target, amount, turn in step.transfers:
            self._table.ledger_length += 1
            accounts = {"source": account_name(source), "target": account_name(target)}
            row = {"seq": self._table.ledger_length, "kind": kind, **accounts, "amount": amount, "turn": turn}
            self.writes.transfers.append(row | self._row_stamp)

    def _record_event(self, event: Event, move: Move | None) -> None:
        if event.type == "match_started":
            self._table.status = Status.PLAYING
            self.notify(NoticeType.MATCH_STARTED, *self._game.audience())
        elif event.type == "match_ended":
            self._table.status = Status.ABANDONED if event.match.result == snapshot.ABANDONED else Status.FINISHED
        document = events.played_event(self._next_stamp(), self._game, event)
        if document["type"] == "turn_started" or document["type"] == "posts_dealt" or document["type"] == "ace_called":
            self._latest_decision = document["data"]
        elif document["type"] == "turn_settled":
            odds = document["data"]["turn"]["odds"]
            self.writes.turns.append({**event.match.open_turn._asdict(), "odds": odds, **self._row_stamp})
        self._add(document, move, self._game.seats)

    def _next_stamp(self) -> events.Stamp:
        self._table.version += 1
        return {"seq": self._table.version, "at": self._now}

    def _add(self, event: EventDocument, move: Move | None = None, seats: Sequence[Seat] = ()) -> None:
        """`seats` holds those that the event names."""
        self._documents.append(event)
        data = history.without_names(event, seats)
        row = {"seq": event["seq"], "type": event["type"], "data": data, "move": move and move_document(move)}
        self.writes.events.append(row | self._row_stamp)
