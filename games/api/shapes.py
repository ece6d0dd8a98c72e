"""What answers look like, for the OpenAPI schema. The API tests check every answer against it."""

from collections.abc import Iterable
from typing import Any

from drf_spectacular.utils import OpenApiExample, extend_schema_field, extend_schema_serializer
from rest_framework import serializers
from rest_framework.serializers import BooleanField, CharField, DateTimeField, FloatField, IntegerField, UUIDField

from games.api.requests import VISIBILITIES
from games.bots.strategies import LEVELS
from games.engine.legal import ACE_CALLS, DIRECTIONS
from games.engine.options import OPTIONS, PRESETS, RED_DOG
from games.models import SeatKind, Status
from inbetween_api.http.schema import Shape

PHASES = ("deal", "call_ace", "bet", "raise", "done")
OUTCOMES = ("win", "lose", "post", "pass", "no_gap", "push", "void")
REASONS = ("rounds", "agreed", "pot_empty", "no_chips", "players_left", "abandoned")
TRANSFER_KINDS = ("buy_in", "ante", "win", "loss", "penalty", "fee", "post_bet", "share")


def one_of(choices: Iterable[str], **options: Any) -> serializers.ChoiceField:
    return serializers.ChoiceField(list(choices), **options)


def integers(**options: Any) -> serializers.ListField:
    return serializers.ListField(child=IntegerField(), **options)


def texts(**options: Any) -> serializers.ListField:
    return serializers.ListField(child=CharField(), **options)


def maybe_integer(help_text: str | None = None) -> IntegerField:
    return IntegerField(allow_null=True, help_text=help_text)


class Rules(Shape):
    """Every option of the table's preset. Red Dog has none of those about the pot."""

    def get_fields(self) -> dict[str, Any]:
        fields: dict[str, Any] = {}
        for name, option in OPTIONS.items():
            shared: dict[str, Any] = {"required": name in RED_DOG.defaults, "help_text": option.description}
            if option.kind == "integer":
                fields[name] = IntegerField(allow_null=option.nullable, **shared)
            else:
                fields[name] = one_of(option.choices, **shared) if option.choices else BooleanField(**shared)
        return fields


@extend_schema_field({"oneOf": [{"type": "boolean"}, {"type": "integer"}, {"type": "string", "nullable": True}]})
class OptionValue(serializers.Field[Any, Any, Any, Any]):
    pass


class PresetOption(Shape):
    name = CharField()
    label = CharField()  # type: ignore[assignment]
    description = CharField()
    type = one_of(("integer", "boolean", "choice"))
    default = OptionValue()
    min = maybe_integer()
    max = maybe_integer()
    choices = texts(allow_null=True)
    nullable = BooleanField()


class Preset(Shape):
    name = one_of(PRESETS)
    title = CharField()
    description = CharField()
    rules = Rules(help_text="The defaults.")
    options = PresetOption(many=True, help_text="What goes in a table's `rules`.")
    settings = PresetOption(many=True, help_text="What goes beside `rules`.")


class Chances(Shape):
    win = FloatField()
    lose = FloatField()
    post = FloatField()
    expected_gain = FloatField(help_text="Per chip, for the smallest bet.")
    expected_gain_at_max = FloatField(help_text="Per chip, for the largest bet, whose penalty the pile may cap.")


class Odds(Chances):
    """Exact, from the cards that a spectator has not seen. Where there is a choice, the better one's."""

    unseen = IntegerField(help_text="How many cards that is.")
    choices = serializers.DictField(child=Chances(), allow_null=True, help_text="By direction or by ace call.")


class Turn(Shape):
    number = IntegerField()
    round = IntegerField()
    seat = IntegerField()
    tiebreak = BooleanField()
    phase = one_of(PHASES)
    posts = texts(allow_null=True, help_text="As dealt. Only one while an ace is called early.")
    post_values = integers(allow_null=True, help_text="1 to 14, once both are dealt and any ace is called.")
    pack = IntegerField()
    position = IntegerField(help_text="Where in the pack the turn's first card lay, from 0.")
    ace_call = one_of(ACE_CALLS, allow_null=True)
    spread = maybe_integer("How many values lie between the posts.")
    bet = maybe_integer("In Red Dog, the wager.")
    direction = one_of(DIRECTIONS, allow_null=True)
    post_bet = maybe_integer()
    third = CharField(allow_null=True)
    third_value = maybe_integer()
    outcome = one_of(OUTCOMES, allow_null=True)
    multiplier = maybe_integer("What the stake was multiplied by, in a win or a loss.")
    net = maybe_integer("The seat's change in chips, antes aside.")
    chips_after = maybe_integer()
    pot_after = maybe_integer("Before any new ante.")
    automatic = BooleanField(help_text="A default move was played.")
    deadline = DateTimeField(allow_null=True)
    odds = Odds(allow_null=True, help_text="At a table with `hints`.")

    def get_fields(self) -> dict[str, Any]:
        return {**super().get_fields(), "raise": maybe_integer()}


class Range(Shape):
    min = IntegerField()
    max = IntegerField()


class LegalDeal(Shape):
    min = IntegerField(required=False, help_text="The wager's range, in Red Dog.")
    max = IntegerField(required=False)


class LegalAceCall(Shape):
    high = maybe_integer("The spread that this call gives, if it is known yet.")
    low = maybe_integer()


class LegalBet(Range):
    sizes = integers(help_text="Suggested buttons, rising to `max`.")
    needs_direction = BooleanField()
    post_bet_max = IntegerField()
    total_max = IntegerField(help_text="Bounds the bet and the side bet together.")
    worst_multiplier = IntegerField()


@extend_schema_field({"type": "object", "additionalProperties": False})
class Nothing(serializers.Field[Any, Any, Any, Any]):
    pass


class Legal(Shape):
    """What the seat on turn may do: one key for each move."""

    def get_fields(self) -> dict[str, Any]:
        moves = {"deal": LegalDeal, "call_ace": LegalAceCall, "bet": LegalBet, "pass": Nothing}
        return {name: shape(required=False) for name, shape in (moves | {"raise": Range, "stand": Nothing}).items()}


class Seat(Shape):
    number = IntegerField()
    name = CharField()
    kind = one_of(SeatKind.values)
    user_id = UUIDField(allow_null=True)
    is_host = BooleanField()
    difficulty = one_of(LEVELS, allow_null=True)
    chips = IntegerField()
    status = one_of(("in", "out", "away", "left"))
    wants_to_stop = BooleanField()


class Pack(Shape):
    number = IntegerField()
    remaining = IntegerField()


class Result(Shape):
    reason = one_of(REASONS)
    winners = integers()
    draw = BooleanField()


class Fairness(Shape):
    commitment = CharField(help_text="The SHA-256 of the secret. Keep it before play.")
    client_seeds = texts()
    secret = CharField(allow_null=True, help_text="Shown once the match is over.")


class Settings(Shape):
    id = UUIDField()
    name = CharField()
    preset = one_of(PRESETS)
    rules = Rules()
    visibility = one_of(VISIBILITIES)
    difficulty = one_of(LEVELS)
    auto_deal = BooleanField()
    turn_seconds = maybe_integer()
    hints = BooleanField()
    scripted = BooleanField()
    status = one_of(Status.values)
    seats = Seat(many=True)


class Invite(Settings):
    commitment = CharField()


class SharedTable(Settings):
    """The fields of a table that are the same for every viewer."""

    host = UUIDField(allow_null=True)
    round = IntegerField()
    dealer = maybe_integer()
    pot = IntegerField()
    pack = Pack(allow_null=True)
    turn = Turn(allow_null=True)
    legal = Legal()
    result = Result(allow_null=True)
    fairness = Fairness()
    starts_at = DateTimeField(allow_null=True, help_text="When a quick match starts by itself.")
    rematch = UUIDField(allow_null=True)
    created_at = DateTimeField()


class Table(SharedTable):
    """Draw it, offer what `legal` lists if `turn.seat` is in `my_seats`, and follow `stream_url`."""

    version = IntegerField(help_text="The `seq` of the latest event.")
    invite_code = CharField(allow_null=True, help_text="Only members see it.")
    my_seats = integers()
    is_host = BooleanField()
    stream_url = serializers.URLField()


class StreamAddress(Shape):
    url = serializers.URLField()
    expires_at = DateTimeField()


_TRANSFER = {
    "seq": 9,
    "kind": "win",
    "from": "pot",
    "to": "seat:0",
    "amount": 5,
    "turn": 1,
    "at": "2026-10-20T18:30:00Z",
}


@extend_schema_serializer(examples=[OpenApiExample("A win", _TRANSFER)])
class Transfer(Shape):
    """Accounts are `house`, `pot`, `bank` and `seat:N`."""

    seq = IntegerField()
    kind = one_of(TRANSFER_KINDS)
    to = CharField()
    amount = IntegerField()
    turn = maybe_integer()
    at = DateTimeField()

    def get_fields(self) -> dict[str, Any]:
        return {**super().get_fields(), "from": CharField()}
