"""The one way to change a table."""

import math
import threading
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, nullcontext, suppress
from datetime import datetime, timedelta
from functools import partial
from uuid import UUID

from django.db import InterfaceError, OperationalError, transaction
from django.dispatch import Signal
from django.utils import timezone

from accounts.models import User
from accounts.services import lock_account
from games import policy, signals
from games.bots.autoplay import automatic_move
from games.bots.strategies import LEVELS
from games.engine.moves import BadArgumentError, Move, OutOfRangeError, RefusedError
from games.engine.play import apply_move, start_match
from games.engine.state import Match
from games.engine.step import Step
from games.models import NoticeType, Status, Table, storage
from games.models.game import Game, progress_of
from games.selectors import rating, series
from games.selectors.access import not_host
from games.selectors.events import EventDocument
from games.selectors.tables import no_such_table
from games.services.journal import Journal
from inbetween_api.db import transactions
from inbetween_api.problems import Problem, invalid
from inbetween_api.sentences import phrase, say
from live.signals import news_committed

HURRY_SECONDS = 30
TURNS_UNDER_THE_LOCK = 24
TURNS_A_STRETCH = 48
CLOCK_TAKES_OVER_AFTER = timedelta(seconds=10)
"""The clock takes over a long run after this long, in case the process that was playing it has died."""

# A process computes one stretch at a time, so that its other threads get their share of the GIL.
_working_ahead = threading.Lock()


class Change:
    def __init__(self, game: Game, now: datetime | None = None, *, by_the_clock: bool = False) -> None:
        """With `by_the_clock`, a long run is left due and played a stretch per tick, so other tables do not wait."""
        self._is_the_clocks = by_the_clock
        self._later_events: list[EventDocument] = []
        self.game, self.table = game, game.table
        self.now = now or timezone.now()
        self.journal = Journal(game, self.now)
        self._match_before, self._fingerprint_before = game.match, storage.fingerprint(game)
        self._seats_before = {seat.id: storage.seat_fingerprint(seat) for seat in game.seats}
        self._series_before = vars(game.series).copy()
        self._milestones_before = _milestones(game.table)
        self._was_over = game.table.is_over
        self._clock_restarts = self._hurries = False
        self._time_left = timedelta.max
        self.extra_time = timedelta()
        """For the decision that this change opens."""

    @property
    def match(self) -> Match:
        if self.game.match is None or self.table.is_over:
            raise Problem(
                "not_playing",
                say("The table is {status}, so there is no match in play.", status=phrase(self.table.status)),
            )
        return self.game.match

    @property
    def events(self) -> list[EventDocument]:
        return self.journal.documents() + self._later_events

    def require_host(self, user: User) -> None:
        if not policy.may_host(self.game, user):
            raise not_host()

    def require_waiting(self) -> None:
        if self.table.status != Status.WAITING:
            raise Problem(
                "already_started",
                say("The table is {status}; that is possible only while it waits.", status=phrase(self.table.status)),
            )

    def require_playing(self) -> None:
        if self.table.status != Status.PLAYING:
            raise Problem(
                "not_playing", say("The table is {status}, so no move can be made.", status=phrase(self.table.status))
            )

    def play(self, move: Move) -> None:
        self.journal.record(self._step(self.match, move), move)

    def _step(self, match: Match, move: Move) -> Step:
        try:
            return apply_move(match, move, self.table.shoe())
        except RefusedError as refusal:
            raise _as_problem(refusal) from None

    def start_match(self, people: Sequence[bool]) -> None:
        try:
            step = start_match(self.table.engine_rules(), people, self.table.shoe())
        except RefusedError as refusal:
            raise _as_problem(refusal) from None
        self.journal.record(step)

    def play_automatic_moves(self) -> None:
        for step, move in self._automatic_steps():
            self.journal.record(step, move)

    def _automatic_steps(self, turns: float = math.inf) -> Iterator[tuple[Step, Move]]:
        """Compute the automatic moves of about this many turns, without applying them."""
        match = self.game.match
        if match is None or self.table.status != Status.PLAYING:
            return
        computers = {seat.number: LEVELS[seat.difficulty] for seat in self.game.seats if seat.difficulty}
        too_far = match.open_turn.number + turns
        while not (match.needs_no_person and match.open_turn.number >= too_far):
            move = automatic_move(match, computers, auto_deal=self.table.auto_deal)
            if move is None:
                return
            step = self._step(match, move)
            match = step.match
            yield step, move

    def restart_clock(self, time_left: timedelta = timedelta.max) -> None:
        """Give the open decision a new deadline, of at most its full time, and tell the players even if it has none."""
        self._clock_restarts, self._time_left = True, time_left

    def hurry(self) -> None:
        """Give an untimed table's open decision a deadline, unless it has one."""
        self._hurries = True

    def finish(self) -> None:
        """Play the automatic moves and store the change. A long run continues after the transaction ends."""
        self._store_with(self._automatic_steps(TURNS_UNDER_THE_LOCK))
        if self.game.is_playing_by_itself and not self._is_the_clocks:
            transactions.after_writing(self._play_on)

    def _store_with(self, steps: Iterable[tuple[Step, Move]]) -> None:
        for step, move in steps:
            self.journal.record(step, move)
        if any(vars(self._complete_writes()).values()) or storage.fingerprint(self.game) != self._fingerprint_before:
            transactions.write(_store, self)

    def _play_on(self) -> None:
        # If the database fails, what is already committed is still a valid response, and the clock plays the rest.
        with suppress(OperationalError, InterfaceError):
            while self.game.is_playing_by_itself and self.play_a_stretch():
                pass

    def play_a_stretch(self) -> bool:
        """Compute more turns with no lock held, then store them. False if another change took over the run first."""
        with nullcontext() if self._is_the_clocks else _working_ahead:
            steps = list(self._automatic_steps(TURNS_A_STRETCH))
        with transactions.write_transaction():
            game = storage.lock_game(self.table.id)
            if not steps or game is None or game.table.version != self.table.version:
                return False
            stretch = Change(game, by_the_clock=self._is_the_clocks)
            stretch._store_with(steps)
        self.game, self.table = game, game.table
        self._later_events += stretch.events
        return True

    def _complete_writes(self) -> storage.Writes:
        self._set_deadline()
        if vars(self.game.series) != self._series_before:
            self.game.series.save()
        table, writes = self.table, self.journal.writes
        has_just_ended = table.is_over and not self._was_over
        if (match := self.game.match) and match is not self._match_before:
            table.round, table.pot, table.progress = match.round, match.pot, progress_of(match)
            for seat, player in zip(self.game.seats, match.players, strict=True):
                seat.follow(player)
                seat.outcome = rating.outcome_for(match, seat.number)
        before = self._seats_before
        writes.seats = [seat for seat in self.game.seats if storage.seat_fingerprint(seat) != before.get(seat.id)]
        if not writes.events:
            return writes
        if table.next_deadline is None:
            table.clock_stopped_at = None
        table.due_at = self.now if table.clock_stopped_at else table.next_deadline
        if self.game.is_playing_by_itself:
            table.due_at = self.now if self._is_the_clocks else self.now + CLOCK_TAKES_OVER_AFTER
        table.updated_at = self.now
        if has_just_ended:
            table.finished_at = self.now
            self.journal.notify(NoticeType.MATCH_ENDED, *self.game.audience())
        self.journal.notify_player_on_turn()
        return writes

    def _set_deadline(self) -> None:
        table, match, old = self.table, self.game.match, self.table.deadline
        if match is None or match.turn is None:
            table.deadline = None
            return
        is_hurried = not self.journal.opened_a_decision and (self._hurries or old is not None)
        if not self.game.awaited_seat() or not (table.turn_seconds or is_hurried) or match.player_on_turn.away:
            table.deadline = None
        elif self.journal.opened_a_decision or self._clock_restarts or old is None:
            # Count from now, so that the time spent on computers' moves is not taken from the next person.
            table.deadline = max(self.now, timezone.now()) + min(
                self._time_left, time_to_decide(table) + self.extra_time
            )
            table.clock_stopped_at = None
        if self.journal.opened_a_decision or self._clock_restarts or table.deadline != old:
            self.journal.publish_deadline(match)


def time_to_decide(table: Table) -> timedelta:
    """The time allowed for a decision that has a deadline."""
    return timedelta(seconds=table.turn_seconds or HURRY_SECONDS)


def _as_problem(refusal: RefusedError) -> Problem:
    if isinstance(refusal, BadArgumentError):
        return invalid({refusal.argument: refusal.sentence})
    if isinstance(refusal, OutOfRangeError):
        errors = [{"pointer": f"#/{refusal.argument}", "detail": refusal.sentence}]
        return Problem("amount_out_of_range", refusal.sentence, errors=errors, min=refusal.least, max=refusal.most)
    return Problem("illegal_action", refusal.sentence)


def _milestones(table: Table) -> list[Signal]:
    """The signals for all that has happened to the table's match so far."""
    times = {
        signals.match_started: table.started_at,
        signals.match_ended: table.started_at and table.finished_at,
        signals.match_voided: table.voided_at,
    }
    return [signal for signal, at in times.items() if at]


def _store(changes: Sequence[Change]) -> None:
    storage.store([(change.game, change.journal.writes) for change in changes])
    transaction.on_commit(partial(news_committed.send_robust, Change, ids=[each.table.id for each in changes]))
    for change in changes:
        for signal in _milestones(change.table):
            if signal not in change._milestones_before:
                signal.send(Table, game=change.game)


@contextmanager
def changing(
    table_id: UUID, *, as_user: User | None = None, now: datetime | None = None, locking: User | None = None
) -> Iterator[Change]:
    """Lock and load a table, and store it when the block ends.

    `as_user` must be allowed to read the table. `locking` is an account to lock first, because it may join the table.
    """
    with transactions.write_transaction():
        if locking:
            lock_account(locking)
        game = storage.lock_game(table_id)
        if game is None or (as_user and not policy.may_read(game, as_user)):
            raise no_such_table()
        change = Change(game, now)
        yield change
        change.finish()


@contextmanager
def changing_newest(change: Change) -> Iterator[Change]:
    """Lock the newest table of this one's series, which may be this one. No rematch can be added while it is held."""
    newest_id = series.newest_after(change.table)
    if newest_id is None:
        yield change
        return
    # Check again, since a rematch may have been created during the wait for the lock.
    with changing(newest_id) as later, changing_newest(later) as newest:
        yield newest
