"""A replay from the cards in the events is the same as one from the shuffle."""

from random import Random
from uuid import UUID

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.engine.legal import legal_moves
from games.engine.moves import Move
from games.models import storage
from games.review import Replay
from games.selectors import history, play_log, reviews
from games.services.change import changing
from tests.support.engine import random_decision, random_options


def any_move(random, match):
    rare = [Move("time_out"), Move("play_default"), Move("leave", seats=(match.open_turn.seat,)), Move("abandon")]
    return random.choice(rare) if random.random() < 0.1 else random_decision(random, legal_moves(match))


@pytest.mark.parametrize("seed", range(30))
def test_the_log_has_every_card_that_a_replay_deals(host, seed):
    random = Random(seed)
    preset, rules = random_options(random)
    table_id = UUID(host.create(preset=preset, rules=rules | {"rounds": 3}, start=True)["id"])
    while True:
        game = storage.load_game(table_id)
        people = [seat.user_id is not None for seat in game.seats]
        shuffled = Replay(game.match.rules, people, game.table.shoe(), history.moves_of(game))
        for replay in (history.replay_of(game), reviews.kept_review_of(game)):
            assert (replay.match, replay.turns) == (game.match, shuffled.turns)
        if game.table.is_over:
            break
        with changing(table_id) as change:
            change.play(any_move(random, change.match))


def test_a_download_needs_no_statement_for_each_match(host, monkeypatch):
    def download():
        with CaptureQueriesContext(connection) as statements:
            return host.send("get", "me/turns/?format=csv").getvalue(), len(statements)

    host.play_out(host.create(start=True, rules={"rounds": 1}))
    _, for_one = download()
    for _ in range(4):
        host.play_out(host.create(start=True, rules={"rounds": 1}))
    file, for_five = download()
    monkeypatch.setattr(play_log, "_EVENTS_AT_ONCE", 1)
    assert (for_five, download()) == (for_one, (file, for_one + 4))
