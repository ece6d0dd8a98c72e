"""A replay from the cards in the events is the same as one from the shuffle."""

from random import Random
from uuid import UUID

import pytest

from games.engine.legal import legal_moves
from games.engine.moves import Move
from games.models import storage
from games.records import reviews
from games.review import Review
from games.selectors import play_log
from games.services.change import changing
from tests.support.client import Caller, at
from tests.support.engine import random_decision, random_options


def any_move(random, match):
    anyone = random.choice([seat for seat, player in enumerate(match.players) if not player.left])
    leaving = [Move("leave", seats=(seat,)) for seat in (anyone, match.open_turn.seat)]
    rare = [*leaving, *map(Move, ("time_out", "play_default", "hurried_out", "abandon"))]
    return random.choice(rare) if random.random() < 0.15 else random_decision(random, legal_moves(match))


@pytest.mark.parametrize("seed", range(30))
def test_the_log_has_every_card_that_a_replay_deals(host, seed, monkeypatch):
    monkeypatch.setattr(reviews, "WORTH_KEEPING_EVENTS", 0)
    random = Random(seed)
    preset, rules = random_options(random)
    table = host.create(preset=preset, rules=rules | {"rounds": 3})
    for _ in range(random.randrange(rules["seats"])):
        Caller.guest().join(table)
    table_id = UUID(host.move(table, "start")["id"])
    while True:
        game = storage.load_game(table_id)
        people = [seat.user_id is not None for seat in game.seats]
        shuffled = Review(game.match.rules, people, game.table.shoe(), play_log.log_of(game).moves)
        for replay in (reviews._replay(game), reviews.review_of(game)):
            assert (replay.match, replay.turns) == (game.match, shuffled.turns)
        if game.table.is_over:
            break
        with changing(table_id) as change:
            change.play(any_move(random, change.match))


@pytest.mark.parametrize("seats", [2, 3])
def test_leaving_on_a_rounds_last_turn_needs_no_card_that_was_never_dealt(host, friend, seats):
    table = host.create(preset="acey_deucey", rules={"seats": seats, "dealing": "all_first", "rounds": 3})
    if seats == 3:
        Caller.guest().join(table)
    friend.join(table)
    table = host.move(table, "start")
    while table["turn"]["seat"] < seats - 1:
        with changing(UUID(table["id"])) as change:
            change.play(Move("play_default"))
        table = host.read(table)
    friend.delete(at(table, "seats", seats - 1))
    assert [turn["number"] for turn in friend.everything("me/turns/")] == [seats]
    assert all(decision["automatic"] for decision in host.everything(at(table, "review")))
