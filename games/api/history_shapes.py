"""The shapes of replays, reviews, exports and records, for the OpenAPI schema."""

from rest_framework import serializers
from rest_framework.serializers import BooleanField, CharField, DateTimeField, FloatField, IntegerField, UUIDField

from games.api import shapes
from games.api.shapes import integers, maybe_integer, one_of, texts
from games.documents.review import VERDICTS
from games.engine.legal import ACE_CALLS, DIRECTIONS
from games.engine.moves import DECISIONS, TABLE_ACTIONS
from games.engine.options import PRESETS
from games.models import Status
from games.selectors.records import OUTCOMES
from inbetween_api.http.schema import Shape


class Pile(Shape):
    number = IntegerField()
    name = CharField()
    chips = IntegerField()


class Replay(Shape):
    """The table just after a turn, before any new ante or the share-out."""

    turn = IntegerField()
    turns = IntegerField(help_text="How many turns are finished.")
    round = IntegerField()
    pot = IntegerField()
    seats = Pile(many=True)
    pack = IntegerField()
    cards_seen = texts(help_text="Face up since the last shuffle, in order.")
    last_turn = shapes.Turn(allow_null=True)


class Move(Shape):
    action = one_of((*DECISIONS, *TABLE_ACTIONS))
    amount = IntegerField(required=False, help_text="The bet, raise or wager.")
    ace = one_of(ACE_CALLS, required=False)
    direction = one_of(DIRECTIONS, required=False)
    post_bet = IntegerField(required=False)
    seats = integers(required=False)
    agree = BooleanField(required=False)


class ReviewedSeat(Pile):
    """`antes_and_fees`, `skill`, `luck` and `pot_share` add up to `net`."""

    net = IntegerField()
    antes_and_fees = IntegerField()
    skill = FloatField(help_text="What its decisions were worth: the sum of their expected gains.")
    luck = FloatField(help_text="What the third cards gave beyond that.")
    pot_share = IntegerField()
    given_up = FloatField(help_text="Expected chips lost against the best moves.")
    piles = integers(help_text="The starting pile, then the pile after every turn of the match.")


class ReviewedDecision(Shape):
    turn = IntegerField()
    round = IntegerField()
    seat = IntegerField()
    phase = one_of(shapes.PHASES)
    posts = texts(allow_null=True)
    chips = IntegerField()
    pot = IntegerField()
    automatic = BooleanField()
    odds = shapes.Odds(allow_null=True)
    move = Move()
    expected_gain = FloatField()
    best_move = Move()
    best_expected_gain = FloatField()
    given_up = FloatField()
    verdict = one_of(VERDICTS)
    expert_move = Move()
    third = CharField(allow_null=True)
    outcome = one_of(shapes.OUTCOMES)
    net = IntegerField()


class Review(Shape):
    seats = ReviewedSeat(many=True)
    next = serializers.URLField(allow_null=True)
    previous = serializers.URLField(allow_null=True)
    results = ReviewedDecision(many=True)


class ExportedMatch(shapes.Settings):
    format = CharField()
    format_version = IntegerField()
    rules_version = IntegerField()
    stacked_cards = texts()
    started_at = DateTimeField()
    finished_at = DateTimeField()
    pot = IntegerField()
    result = shapes.Result()
    fairness = shapes.Fairness()
    moves = Move(many=True)
    turns = shapes.Turn(many=True)
    ledger = shapes.Transfer(many=True)


class MatchSummary(Shape):
    id = UUIDField()
    name = CharField()
    preset = one_of(PRESETS)
    status = one_of(Status.values)
    scripted = BooleanField()
    started_at = DateTimeField()
    finished_at = DateTimeField(allow_null=True)
    seats = shapes.Seat(many=True)
    result = shapes.Result(allow_null=True)
    my_seat = IntegerField()
    my_result = one_of(OUTCOMES, allow_null=True)
    net = maybe_integer("The caller's pile less the starting chips.")


class Record(Shape):
    matches = IntegerField()
    wins = IntegerField()
    draws = IntegerField()
    losses = IntegerField()
    net_chips = IntegerField()
    rated_matches = IntegerField()
    rating = FloatField()


class PresetRecord(Record):
    preset = one_of(PRESETS)


class Stats(Record):
    by_preset = PresetRecord(many=True)


class Ranking(Record):
    rank = IntegerField()
    user_id = UUIDField()
    name = CharField()
