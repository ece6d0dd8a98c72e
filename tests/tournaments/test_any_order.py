"""Whatever people do, in any order, a tournament's books stay right and no absent player stops it finishing."""

from collections import Counter
from contextlib import suppress
from datetime import timedelta
from random import Random

import pytest
from django.db import transaction
from django.utils import timezone
from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule, run_state_machine_as_test

from accounts import services as accounts
from accounts.services.lifecycle import merge_guest
from clubs.models import Alias
from clubs.selectors.members import members_of
from clubs.services import cards, clubs, members
from games.engine.legal import legal_moves
from games.models import Seat, Table, storage
from games.records.audit import audit_all
from games.services import moves, operations
from games.services.lobby import membership
from inbetween_api.problems import Problem
from tests.support.clock import tick_with_no_outage
from tests.support.engine import random_decision
from tests.support.seeding import secrets_from
from tournaments.models import HeatTable, Score, Tournament
from tournaments.selectors.documents import tournament_document
from tournaments.selectors.standings import standings_of
from tournaments.services import entries, mending, organising, running

people = st.integers(0, 7)


class Festival(RuleBasedStateMachine):
    @initialize(seed=st.integers(0, 10**9))
    def announce(self, seed):
        self.random = random = Random(seed)
        self.savepoint = transaction.savepoint()
        self.secrets = secrets_from(random)
        self.secrets.start()
        self.organiser, *self.people = [accounts.create_guest(name="Guest")[0] for _ in range(9)]
        rules = {"seats": random.randint(3, 4), "rounds": random.randint(1, 3), "starting_chips": 20}
        plan = {"heats": random.randint(1, 3), "final": random.random() < 0.5, "turn_seconds": 5, "break_seconds": 0}
        self.club = clubs.create_club(owner=self.organiser, name="Club").club
        for person in self.people[:6]:
            members.add(self.club, person, "member")
        self.people[5] = members.add_by_name(club_id=self.club.id, name="Guest", by=self.organiser).user
        plan["club_id"] = random.choice([self.club.id, self.club.id, None])
        self.tournament = organising.create_tournament(user=self.organiser, name="Cup", rules=rules, **plan)
        for person in range(random.randint(2, 7)):
            self.enter(person)
        self.organise(organising.start)

    def teardown(self):
        if hasattr(self, "savepoint"):
            try:
                self.let_everyone_go_home()
            finally:
                self.secrets.stop()
                transaction.savepoint_rollback(self.savepoint)

    def let_everyone_go_home(self):
        for _ in range(200):
            self.tournament.refresh_from_db()
            if self.tournament.status == "waiting" or (self.tournament.is_over and not self.open_games()):
                break
            if self.tournament.paused == "too_few" and not self.tournament.repeats_heat:
                self.organise(organising.end)
            self.works(mending.resume, tournament_id=self.tournament.id, user=None, keep_heat=True)
            self.let_time_pass()
        else:
            raise AssertionError("The tournament is stuck.")
        running.run_tournaments()
        self.the_books_are_right()
        assert not HeatTable.objects.filter(is_scored=False).exists()
        assert not any(faults for _, faults in audit_all())

    def works(self, service, **arguments):
        with suppress(Problem), transaction.atomic():
            service(**arguments)
            return True
        return False

    def can(self, user):
        self.tournament.refresh_from_db()
        return tournament_document(self.tournament, user, 0)["can"]

    def open_games(self):
        return storage.load_games(
            list(Table.objects.filter(status="playing").order_by("created_at").values_list("id", flat=True))
        )

    @rule(person=people)
    def enter(self, person):
        self.works(entries.enter, tournament_id=self.tournament.id, user=self.people[person])

    @rule(person=people, by_organiser=st.booleans())
    def take_out(self, person, by_organiser):
        user = self.organiser if by_organiser else self.people[person]
        self.works(entries.take_out, tournament_id=self.tournament.id, user=user, user_id=self.people[person].id)

    @rule(
        action=st.sampled_from(
            [
                organising.start,
                organising.end,
                organising.cancel,
                *[organising.next_heat, mending.pause, mending.resume] * 3,
            ]
        )
    )
    def organise(self, action):
        offered = self.can(self.organiser)[action.__name__]
        assert self.works(action, tournament_id=self.tournament.id, user=self.organiser) == offered

    @rule()
    def replay_a_table(self):
        if heat_table := HeatTable.objects.order_by("id").last():
            self.works(
                mending.replay, tournament_id=self.tournament.id, user=None, table_id=heat_table.table_id, reason="?"
            )

    @rule(person=people, other=people)
    def close_or_merge_an_account(self, person, other):
        if person == other:
            self.works(accounts.delete_account, user=self.people[person])
        else:
            self.works(merge_guest, guest=self.people[person], user=self.people[other])

    @rule(person=people, other=people)
    def claim_a_card(self, person, other):
        salt = str(self.random.random())
        self.works(cards.issue, club_id=self.club.id, user_id=self.people[other].id, by=self.organiser, salt=salt)
        self.works(cards.claim, code=cards.card_code(self.organiser, salt), user=self.people[person])

    @rule(person=people, device=people, status=st.sampled_from([None, "absent", "entered"]))
    def change_an_entry(self, person, device, status):
        entry = {"user_id": self.people[person].id, "plays_on": self.people[device].id, "status": status}
        self.works(entries.change_entry, tournament_id=self.tournament.id, user=self.organiser, **entry)

    @rule(person=people)
    def leave_the_club(self, person):
        self.works(members.remove, club_id=self.club.id, user_id=self.people[person].id, by=self.organiser)

    @rule(person=people)
    def leave_the_table(self, person):
        for seat in Seat.objects.filter(user=self.people[person], outcome=None):
            self.works(membership.leave_seat, table_id=seat.table_id, user=self.people[person], number=seat.number)

    @rule()
    def void_a_match(self):
        if table := Table.objects.filter(voided_at=None).order_by("created_at").first():
            self.works(operations.void, table_id=table.id)

    @rule(decisions=st.integers(1, 25))
    def play(self, decisions):
        for _ in range(decisions):
            for game in self.open_games():
                player = next(each for each in self.people if each.id == game.awaited_seat().movers[-1])
                moves.decide(
                    table_id=game.table.id, user=player, move=random_decision(self.random, legal_moves(game.match))
                )

    @rule()
    def let_time_pass(self):
        if deadlines := [game.table.deadline for game in self.open_games() if game.table.deadline]:
            tick_with_no_outage(max(deadlines))
        running.run_tournaments(timezone.now() + timedelta(seconds=1))

    @invariant()
    def the_books_are_right(self):
        assert not (Tournament.objects.get().paused and self.open_games())
        assert Table.objects.count() == HeatTable.objects.count()
        assert set(
            Counter(
                Score.objects.filter(heat_table__is_taken_back=False).values_list("user", "heat_table__heat")
            ).values()
        ) <= {1}
        for heat_table in HeatTable.objects.filter(is_scored=True, is_taken_back=False):
            scores = list(heat_table.scores.all())
            seated, played = len(scores), sum(score.outcome == "played" for score in scores)
            # Each pair with someone who played shares out one win.
            pairs = played * (played - 1) / 2 + played * (seated - played)
            assert sum(score.points for score in scores) == pytest.approx(100 * pairs / (seated - 1))
        devices = Seat.objects.filter(outcome=None, device__isnull=False).values_list("device", flat=True)
        assert set(devices) <= set(members_of(self.club.id).values_list("user", flat=True))
        names = list(Alias.objects.values_list("scope", "name"))
        assert len(names) == len(set(names))
        ranks = [row["rank"] for row in standings_of(self.tournament)]
        assert len(ranks) == len(set(Score.objects.values_list("user", flat=True)))
        assert all(rank in (place, ranks[place - 2]) for place, rank in enumerate(ranks, 1))


@pytest.mark.django_db
def test_a_tournament_keeps_its_books_and_always_finishes(caplog):
    run_state_machine_as_test(
        Festival, settings=settings(max_examples=14, stateful_step_count=16, phases=[Phase.generate])
    )
    assert "failed" not in caplog.text
