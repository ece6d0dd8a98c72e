"""From any state, the people who are present can start or finish the match, without staff and without leaving."""

from contextlib import suppress
from random import Random

import pytest
from django.db import transaction
from hypothesis import settings as hypothesis_settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule, run_state_machine_as_test

from accounts import services as accounts
from accounts.models import User
from games.engine.legal import legal_moves
from games.models import Seat, Table, storage
from games.records import export
from games.records.audit import audit_all
from games.selectors import series
from games.selectors.access import Invite
from games.services import moves
from games.services.lobby import invites, matchmaking, membership, rematches, tables
from games.verifier.replay import verify
from inbetween_api.problems import Problem
from tests.support.clock import tick_with_no_outage
from tests.support.engine import random_decision
from tests.support.seeding import secrets_from

PEOPLE = 4
MOST_STEPS_TO_FINISH = 400


class Evening(RuleBasedStateMachine):
    """Anything is tried by anyone, refusals included. Whoever a step does not pick is silent."""

    @initialize(seed=st.integers(0, 10**9))
    def open_a_table(self, seed):
        self.random = random = Random(seed)
        self.savepoint = transaction.savepoint()
        self.secrets = secrets_from(random)
        self.secrets.start()
        self.people = [accounts.create_guest()[0] for _ in range(PEOPLE)]
        preset = random.choice(["dashain", "acey_deucey", "red_dog"])
        rules = {"seats": random.randint(2, 4), "rounds": 4, "starting_chips": random.choice([8, 20])}
        settings = {"preset": preset, "rules": rules, "turn_seconds": random.choice([None, None, 5])}
        if random.random() < 0.2:
            settings = {"visibility": "public"}
        host = random.choice([*self.people, None])
        self.first = tables.create_table(host=host, sit=random.random() < 0.8, **settings).table
        self.invite = Invite(self.first.invite_code, self.first.id)
        for person in random.sample(self.people, random.randint(1, PEOPLE)):
            with suppress(Problem):
                invites.join(invite=self.invite, user=person)

    def teardown(self):
        if hasattr(self, "savepoint"):
            try:
                self.check_the_books()
            finally:
                self.secrets.stop()
                transaction.savepoint_rollback(self.savepoint)

    def check_the_books(self):
        for game, faults in audit_all():
            assert faults == []
            if game.match and game.table.is_over:
                assert verify(export.match_file(game)).winners == game.match.result.winners

    @property
    def game(self):
        return series.newest_game(storage.load_game(self.first.id))

    def let_the_clock_run(self):
        if due_at := self.game.table.due_at:
            tick_with_no_outage(due_at)
        return bool(due_at)

    @rule(times=st.integers(1, 4))
    def things_happen(self, times):
        for _ in range(times):
            if self.people:
                weights, actions = zip(*self.possible_actions(self.game), strict=True)
                with suppress(Problem):
                    self.random.choices(actions, weights)[0]()

    def possible_actions(self, game):
        random, person = self.random, self.random.choice(self.people)
        who, seat = {"table_id": game.table.id, "user": person}, random.randrange(4)
        start = {"fill_with_bots": random.random() < 0.6, "drop_unconfirmed": random.random() < 0.3}
        yield 1, lambda: invites.join(invite=self.invite, user=person, seat=random.choice([None, seat]))
        yield 0.2, lambda: accounts.delete_account(user=self.people.pop(self.people.index(person)))
        if game.table.is_over:
            yield 8, lambda: rematches.rematch(**who)
            return
        yield 1.5, lambda: membership.leave_seat(**who, number=seat)
        yield 1, lambda: moves.return_to_seat(**who, number=seat)
        yield 4, self.let_the_clock_run
        if game.match is None:
            yield 10, lambda: tables.start_table(**who, **start)
            yield 2, lambda: tables.hurry_host(**who)
            yield 1, lambda: membership.take_seat(**who, kind=random.choice(["bot", "local"]))
            yield 1, lambda: matchmaking.quick_match(user=person, preset="dashain")
            return
        holder = User.objects.get(id=game.seats[game.match.open_turn.seat].user_id)
        move = random_decision(random, legal_moves(game.match))
        yield 8, lambda: moves.decide(table_id=game.table.id, user=holder, move=move)
        yield 4, lambda: moves.hurry(**who)
        yield 1, lambda: moves.vote_to_stop(**who)

    @invariant()
    def no_deleted_account_holds_a_seat_or_a_table(self):
        assert not Seat.objects.filter(outcome=None, has_left=False, user__is_active=False).exists()
        assert not Table.objects.filter(status="waiting", host__is_active=False).exists()

    @invariant()
    def those_present_can_finish(self):
        seated = [person for person in self.people if self.game.seats_held_by(person.id)]
        if seated and not self.game.table.is_over:
            savepoint = transaction.savepoint()
            present = self.random.sample(seated, self.random.choice([1, 1, len(seated)]))
            self.start_with(present[0])
            self.finish_with(present)
            assert all(self.game.seats_held_by(person.id) for person in present)
            self.check_the_books()
            transaction.savepoint_rollback(savepoint)

    def start_with(self, person):
        who = {"table_id": self.game.table.id, "user": person}
        if self.game.match is None and not self.game.is_host(person):
            tables.hurry_host(**who)
            while self.game.table.host_deadline:
                self.let_the_clock_run()
        if self.game.match is None:
            tables.start_table(**who)

    def reckless_move(self, match):
        """So that those who are present often go broke, and have no turns of their own."""
        legal = legal_moves(match)
        move = random_decision(self.random, {"bet": legal["bet"]} if "bet" in legal else legal)
        return move._replace(amount=legal[move.action].get("max"), post_bet=None)

    def finish_with(self, present):
        for _ in range(MOST_STEPS_TO_FINISH):
            game = self.game
            if game.table.is_over:
                assert game.table.status == "finished"
                return
            holder = next((each for each in present if each.id == game.seats[game.match.open_turn.seat].user_id), None)
            if holder:
                moves.decide(table_id=game.table.id, user=holder, move=self.reckless_move(game.match))
            elif not self.let_the_clock_run():
                moves.hurry(table_id=game.table.id, user=present[0])
        raise AssertionError(f"The table is stuck: {self.game.match}")


@pytest.mark.django_db
def test_those_present_can_always_start_and_finish():
    run_state_machine_as_test(Evening, settings=hypothesis_settings(max_examples=20, stateful_step_count=10))
