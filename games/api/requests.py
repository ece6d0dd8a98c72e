"""What callers may send."""

import re
from datetime import UTC, date, datetime, time
from typing import Any, get_args
from zoneinfo import ZoneInfo

from django.utils import timezone
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from accounts.text import in_ascii_digits, without_unseen
from games.bots.strategies import LEVELS
from games.engine.cards import parse_card
from games.engine.legal import ACE_CALLS, DIRECTIONS
from games.engine.options import DASHAIN, OPTIONS, PRESETS, Option
from games.engine.rules import allowed_values
from games.models import SeatKind, Status
from games.models.ranking import ALL, PERIODS
from games.models.table import MOST_TABLE_NAME_LENGTH, VISIBILITIES
from games.records.records import OUTCOMES
from games.review import Verdict
from games.selectors import filters
from inbetween_api.http.fields import (
    LARGEST_NUMBER,
    Choice,
    Name,
    Several,
    StrictSerializer,
    Switch,
    WholeNumber,
    field_error,
)
from inbetween_api.http.paging import PageQuery
from inbetween_api.http.parsers import read_json_text
from inbetween_api.sentences import say
from inbetween_api.time_zones import zone_named
from live.api.marks import seen_field
from live.api.streams import StreamQuery

TURN_SECONDS = (5, 14 * 86_400)
MOST_SEQ = 2**31 - 1_000_000
_MOST_STACKED_CARDS = 52 * 8
# An unescaped plus in a query arrives as a space.
_OFFSET_WITH_A_LOST_PLUS = re.compile(r"(?<=[T ])([\d:.,]+) (\d\d(?::?\d\d)?)$")


class _OptionNumber(WholeNumber):
    """The range is shown in the schema but checked by the engine, which knows the preset's own."""

    def run_validators(self, value: Any) -> None:
        pass


def _option_field(option: Option) -> serializers.Field[Any, Any, Any, Any]:
    shared: dict[str, Any] = {"required": False, "help_text": option.description}
    allowed = allowed_values(option)
    if option.kind == "boolean":
        return Switch(**shared)
    if option.kind == "choice":
        return Choice(option.choices, allowed=allowed, **shared)
    return _OptionNumber(
        option.minimum or 0, option.maximum or 0, allowed=allowed, allow_null=option.nullable, **shared
    )


class RuleOverrides(StrictSerializer):
    """`presets/` gives each preset's own defaults and ranges."""

    def get_fields(self) -> dict[str, serializers.Field[Any, Any, Any, Any]]:
        return {name: _option_field(option) for name, option in OPTIONS.items()}


@extend_schema_field({"type": "array", "items": {"type": "string"}, "maxItems": _MOST_STACKED_CARDS, "nullable": True})
class Cards(serializers.Field[Any, Any, Any, Any]):
    def validate_empty_values(self, data: Any) -> Any:
        return super().validate_empty_values([] if data is None else data)

    def to_internal_value(self, data: Any) -> list[str]:
        data = read_json_text(data)
        texts = data.replace(",", " ").split() if isinstance(data, str) else data
        if not isinstance(texts, list) or len(texts) > _MOST_STACKED_CARDS:
            raise field_error(say("Give a list of at most {count} cards.", count=_MOST_STACKED_CARDS))
        cards = [parse_card(text) if isinstance(text, str) else None for text in texts]
        if None in cards:
            place = cards.index(None)
            fault = say(
                "{text} is not a card. Give rank and suit, such as 3H, TD or AS.", text=repr(str(texts[place])[:20])
            )
            raise field_error({str(place): [fault]})
        return [card for card in cards if card]


def _client_seed(**options: Any) -> serializers.RegexField:
    fault = say("A client_seed is 1 to 64 printable ASCII characters.")
    return serializers.RegexField(
        r"^[ -~]{1,64}$(?!\n)",
        trim_whitespace=False,
        help_text="Your own randomness for the shuffle. Send it after you have seen the commitment.",
        error_messages={"invalid": fault, "blank": fault},
        **options,
    )


def _optional_name(**options: Any) -> Name:
    return Name(required=False, allow_blank=True, allow_null=True, **options)


class TableRequest(StrictSerializer):
    preset = Choice(PRESETS, required=False, help_text="`dashain` unless given.")
    rules = RuleOverrides(required=False)
    name = _optional_name(max_length=MOST_TABLE_NAME_LENGTH)
    visibility = Choice(VISIBILITIES, required=False, help_text="`private` unless given.")
    difficulty = Choice(LEVELS, required=False, help_text="For seats that the computer fills; `medium` unless given.")
    auto_deal = Switch(required=False, help_text="Deal a person's posts as their turn arrives, in pot games.")
    turn_seconds = WholeNumber(
        *TURN_SECONDS,
        required=False,
        allow_null=True,
        help_text="For each decision. 60 at a public table unless given.",
    )
    hints = Switch(required=False, help_text="Show the exact odds of each decision.")
    quick_match = Switch(required=False, help_text="Quick match may seat strangers here; true unless given.")
    stacked_cards = Cards(
        required=False, allow_null=True, help_text="Scripts the top of the first pack, for testing a frontend."
    )
    sit = Switch(required=False, help_text="The host takes a seat; true unless given.")
    start = Switch(required=False, help_text="Fill the seats with computer players and start.")


class SeedRequest(StrictSerializer):
    client_seed = _client_seed()


class _MaySeed(StrictSerializer):
    client_seed = _client_seed(required=False, allow_null=True)


class _Sitting(_MaySeed):
    name = _optional_name(help_text="For this table only; otherwise the account's name.")


class JoinRequest(_Sitting):
    seat = WholeNumber(0, required=False, allow_null=True, help_text="In mid-match, the computer's seat to take over.")


class SeatRequest(_Sitting):
    kind = Choice(SeatKind.values, default=SeatKind.PLAYER.value)
    difficulty = Choice(LEVELS, required=False, allow_null=True)


class StartRequest(_MaySeed):
    fill_with_bots = Switch(default=True)
    drop_unconfirmed = Switch(required=False, help_text="First free the seats of those who have not come.")
    replace_unconfirmed = Switch(required=False, help_text="The same, and seat one computer for each of them.")


class QuickMatchRequest(_MaySeed):
    preset = Choice(PRESETS, default=DASHAIN.name)


class NoFields(StrictSerializer):
    pass


class MoveRequest(StrictSerializer):
    turn = WholeNumber(1, required=False, allow_null=True, help_text="On any other turn the move gets `stale_turn`.")


class DealRequest(MoveRequest):
    wager = WholeNumber(1, required=False, allow_null=True, source="amount", help_text="In Red Dog only.")


class CallAceRequest(MoveRequest):
    ace = Choice(ACE_CALLS)


class RaiseRequest(MoveRequest):
    amount = WholeNumber(1)


class BetRequest(RaiseRequest):
    direction = Choice(DIRECTIONS, required=False, allow_null=True, help_text="When `needs_direction` is true.")
    post_bet = WholeNumber(0, required=False, allow_null=True, help_text="The side bet, up to `post_bet_max`.")


class StopRequest(MoveRequest):
    agree = Switch(default=True, help_text="False withdraws the vote.")
    seat = WholeNumber(0, required=False, allow_null=True, help_text="One of the caller's seats, to vote for it alone.")


class LobbyQuery(PageQuery):
    status = Several(Choice(Status.values))
    preset = Several(Choice(PRESETS))
    mine = Switch(default=False, help_text="The caller's own tables, private ones included.")
    my_turn = Switch(default=False, help_text="Those that wait for the caller's decision, most urgent first.")


_AN_EVENT = "An event's `seq` and `at`, or the table's `version` and `updated_at`"


class EventsQuery(PageQuery):
    after = WholeNumber(0, MOST_SEQ, default=0, help_text="Only events with a greater `seq`.")
    seen = seen_field(_AN_EVENT)


class TableStreamQuery(StreamQuery):
    after = WholeNumber(0, MOST_SEQ, default=0, help_text="Where to start if there is no `Last-Event-ID` header.")
    stay = Switch(default=False, help_text="Keep the stream open once the table is over, to hear of a late rematch.")
    seen = seen_field(_AN_EVENT)


class ReplayQuery(serializers.Serializer[Any]):
    turn = WholeNumber(0, LARGEST_NUMBER, required=False, help_text="The latest finished turn unless given.")


@extend_schema_field(OpenApiTypes.STR)
class Moment(serializers.Field[Any, Any, Any, Any]):
    """An ISO 8601 time, or a day, which stands for `time_of_day` on it. It is naive unless it has an offset."""

    def __init__(self, time_of_day: time, **options: Any) -> None:
        super().__init__(**options)
        self._time_of_day = time_of_day

    def to_internal_value(self, data: Any) -> datetime:
        typed = data if isinstance(data, str) else ""
        text = _OFFSET_WITH_A_LOST_PLUS.sub(r"\1+\2", in_ascii_digits(without_unseen(typed)).strip())
        try:
            is_a_day = len(text) <= len("2026-10-20")
            moment = datetime.combine(date.fromisoformat(text), self._time_of_day) if is_a_day else None
            moment = moment or datetime.fromisoformat(text)
            return moment.astimezone(UTC) if moment.tzinfo else moment
        except (ValueError, OverflowError):
            raise field_error(say("Give a day as 2026-10-20, or a time as 2026-10-20T18:30:00Z.")) from None


@extend_schema_field(OpenApiTypes.STR)
class Zone(serializers.Field[Any, Any, Any, Any]):
    def to_internal_value(self, data: Any) -> ZoneInfo:
        if isinstance(data, str) and (zone := zone_named(data)):
            return zone
        raise field_error(say("Give an IANA time zone, such as Asia/Kathmandu."))


class DatesQuery(serializers.Serializer[Any]):
    since = Moment(time.min, required=False, help_text="Started on or after this day or time.")
    until = Moment(time.max, required=False, help_text="Started on or before this day or time.")


class MatchFilters(DatesQuery):
    preset = Several(Choice(PRESETS))
    result = Several(Choice(OUTCOMES))
    opponent = Several(
        Name(), "A person's account id, username or name, or a computer's level or name. Not an e-mail address."
    )
    search = Name(MOST_TABLE_NAME_LENGTH, required=False, help_text="Part of the table's name or an opponent's.")
    or_search = Name(
        MOST_TABLE_NAME_LENGTH, required=False, help_text="Other text that will do, such as the English for `search`."
    )
    tz = Zone(
        required=False, help_text="The IANA zone of `since`, `until`, `local_time` and months. The site's unless given."
    )

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        return {"tz": timezone.get_default_timezone()} | attrs

    def get_fields(self) -> dict[str, serializers.Field[Any, Any, Any, Any]]:
        added = {name: serializers.UUIDField(required=False, help_text=f"A {name}'s id.") for name in filters.of_apps}
        return {**super().get_fields(), **added}


class VerdictQuery(serializers.Serializer[Any]):
    verdict = Several(Choice(get_args(Verdict)))


class BoardQuery(serializers.Serializer[Any]):
    preset = Choice(PRESETS, required=False, help_text="All presets together unless given.")
    period = Choice(PERIODS, default=ALL, help_text="The current calendar period, in the site's time zone.")


class RemovalQuery(serializers.Serializer[Any]):
    keep_code = Switch(default=False, help_text="Keep the invite code, which removing a person otherwise replaces.")
