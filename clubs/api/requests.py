"""What callers may send."""

from rest_framework import serializers

from clubs.models import ClubRole
from games.api.requests import BoardQuery, DatesQuery, RuleOverrides, TableRequest, Zone
from games.engine.options import PRESETS
from games.models import Status
from games.models.ranking import ALL, PERIODS
from games.models.table import MOST_TABLE_NAME_LENGTH
from inbetween_api.http.fields import Choice, Name, Several, StrictSerializer
from inbetween_api.http.paging import PageQuery


class ClubRequest(StrictSerializer):
    name = Name(MOST_TABLE_NAME_LENGTH)
    preset = Choice(PRESETS, required=False, help_text="A new club's is `dashain` unless given.")
    rules = RuleOverrides(required=False)
    time_zone = Zone(required=False, help_text="An IANA zone. A new club's is the site's unless given.")


class ClubChangeRequest(ClubRequest):
    name = Name(MOST_TABLE_NAME_LENGTH, required=False)


class NewMemberRequest(StrictSerializer):
    name = Name()


class RoleRequest(StrictSerializer):
    role = Choice(
        ClubRole.values, required=False, help_text="`owner` hands the club over, and makes the caller an organiser."
    )
    name = Name(required=False, help_text="What they are called in this club.")

    refuses_empty = ("name",)


class CardRequest(StrictSerializer):
    code = serializers.CharField(max_length=100, help_text="As it is printed on the card.")


class ClubTableRequest(TableRequest):
    """The club gives the preset and the rules, and decides who may come."""

    preset = rules = visibility = quick_match = None  # type: ignore[assignment]


class ClubTablesQuery(PageQuery):
    status = Several(Choice(Status.values))


class ClubBoardQuery(DatesQuery, BoardQuery):
    period = Choice(PERIODS, default=ALL, help_text="The current calendar period, in the club's time zone.")
