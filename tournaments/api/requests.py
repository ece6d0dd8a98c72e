"""What callers may send."""

from datetime import time
from typing import Any

from rest_framework import serializers

from games.api.requests import TURN_SECONDS, Moment, RuleOverrides
from games.engine.options import PRESETS
from games.models.table import MOST_TABLE_NAME_LENGTH
from inbetween_api.http.fields import Choice, Name, Several, StrictSerializer, Switch, WholeNumber
from inbetween_api.http.paging import PageQuery
from tournaments.models import MOST_HEATS, MOST_REASON_LENGTH, STILL_IN, TournamentStatus


def _starts_at() -> Moment:
    help_text = "An ISO 8601 time. With no offset, it is in the club's time zone, or else the site's."
    return Moment(time.min, required=False, allow_null=True, help_text=help_text)


def _break_seconds(**options: Any) -> WholeNumber:
    help_text = "From the end of a heat's last table to the next heat. With null, the organiser starts each."
    return WholeNumber(0, TURN_SECONDS[1], allow_null=True, help_text=help_text, **options)


class TournamentRequest(StrictSerializer):
    name = Name(MOST_TABLE_NAME_LENGTH)
    club = serializers.UUIDField(source="club_id", required=False, allow_null=True)
    preset = Choice(PRESETS, required=False, help_text="The club's unless given, or else `dashain`.")
    rules = RuleOverrides(required=False)
    heats = WholeNumber(1, MOST_HEATS, default=3, help_text="Not counting the final.")
    final = Switch(default=False, help_text="The best play one last table.")
    turn_seconds = WholeNumber(*TURN_SECONDS, default=30, help_text="For each decision.")
    break_seconds = _break_seconds(default=60)
    starts_at = _starts_at()


class TournamentChange(StrictSerializer):
    name = Name(MOST_TABLE_NAME_LENGTH, required=False)
    rules = RuleOverrides(required=False)
    heats = WholeNumber(1, MOST_HEATS, required=False, help_text="No fewer than have been seated.")
    final = Switch(required=False)
    turn_seconds = WholeNumber(*TURN_SECONDS, required=False)
    break_seconds = _break_seconds(required=False)
    starts_at = _starts_at()


class ResumeRequest(StrictSerializer):
    keep_heat = Switch(default=False, help_text="Count a heat that most players missed, and do not play it again.")


class EndRequest(StrictSerializer):
    void_heat = Switch(default=False, help_text="Void the heat in play, even if `heat_would_count`.")


class ReplayRequest(StrictSerializer):
    reason = Name(MOST_REASON_LENGTH, help_text="Everyone who can read the tournament sees it.")


def _plays_on() -> serializers.UUIDField:
    help_text = "The member whose device makes their moves, or null for their own. Unless given, it stays as it is."
    return serializers.UUIDField(required=False, allow_null=True, help_text=help_text)


class EntryRequest(StrictSerializer):
    user_id = serializers.UUIDField(required=False, help_text="For an organiser: a member to enter. Else the caller.")
    plays_on = _plays_on()


class EntryChange(StrictSerializer):
    status = Choice(
        [status.value for status in STILL_IN],
        required=False,
        help_text="Someone `absent` is not seated, but is not shut out.",
    )
    plays_on = _plays_on()


class WatchTournamentRequest(StrictSerializer):
    code = serializers.CharField(required=False, max_length=100, help_text="The last part of the tournament's link.")


class TournamentsQuery(PageQuery):
    club = serializers.UUIDField(required=False, help_text="Only this club's.")
    status = Several(Choice(TournamentStatus.values))
