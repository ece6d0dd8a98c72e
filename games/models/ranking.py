from datetime import datetime

from django.conf import settings
from django.db import models
from django.db.models.functions import Abs, Cast, Round
from django.db.models.lookups import GreaterThan
from django.utils import timezone

from inbetween_api.db.models import InternalModel

ALL = "all"
_PERIOD_FORMATS = {ALL: ALL, "month": "%Y-%m", "week": "%G-W%V", "day": "%Y-%m-%d"}
PERIODS = tuple(_PERIOD_FORMATS)

BASE_RATING = 1000
# Everyone starts as if they had played this many average matches, so that one lucky match cannot top the leaderboard.
PRIOR_MATCHES = 20
UNRATED = -1
"""The score of an account with no rated match, which is below any other."""

_RATING = BASE_RATING + BASE_RATING * models.F("points") / (models.F("rated_matches") + PRIOR_MATCHES)
_TENTHS = _RATING * 10
# Round halves to even, the same on both databases and whatever order the points were summed in.
_ROUNDED = models.Case(
    models.When(rated_matches=0, then=float(UNRATED)),
    models.When(GreaterThan(Abs(_TENTHS - Round(_TENTHS)), 0.499999), then=2 * Round(_TENTHS / 2)),
    default=Round(_TENTHS),
)
SCORE = Cast(_ROUNDED, models.IntegerField())
"""The rating in whole tenths, for any row that has `points` and `rated_matches`."""


def period_key(period: str, moment: datetime) -> str:
    """The calendar period that the moment is in, in the site's time zone."""
    return moment.astimezone(timezone.get_default_timezone()).strftime(_PERIOD_FORMATS[period])


class Standing(InternalModel):
    """One account's running totals for a preset and a period, added to as each match that counts ends."""

    pk = models.CompositePrimaryKey("user_id", "period", "preset")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, db_index=False, related_name="+")
    period = models.CharField(max_length=10)
    preset = models.CharField(max_length=20)
    wins = models.IntegerField()
    draws = models.IntegerField()
    losses = models.IntegerField()
    net_chips = models.BigIntegerField()
    rated_matches = models.IntegerField()
    points = models.FloatField()
    rating = models.GeneratedField(
        expression=_RATING,
        output_field=models.FloatField(),
        db_persist=True,
    )
    score = models.GeneratedField(
        expression=SCORE,
        output_field=models.IntegerField(),
        db_persist=True,
        help_text="The rating in whole tenths, as it is shown and ranked.",
    )
    listed = models.BooleanField(default=True, db_default=True, help_text="Its account is open and on the leaderboard.")

    class Meta(InternalModel.Meta):
        indexes = (
            models.Index(
                fields=["period", "preset", "-score", "user"], condition=models.Q(listed=True), name="standing_by_score"
            ),
        )
