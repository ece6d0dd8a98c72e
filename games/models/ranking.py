from datetime import datetime

from django.conf import settings
from django.db import models

ALL = "all"
_PERIOD_FORMATS = {ALL: ALL, "month": "%Y-%m", "week": "%G-W%V", "day": "%Y-%m-%d"}
PERIODS = tuple(_PERIOD_FORMATS)

BASE_RATING = 1000
# Everyone starts as if with this many matches at par, so that one lucky match tops no list.
PRIOR_MATCHES = 20


def period_key(period: str, moment: datetime) -> str:
    return moment.strftime(_PERIOD_FORMATS[period])


class Standing(models.Model):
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
        expression=BASE_RATING + BASE_RATING * models.F("points") / (models.F("rated_matches") + PRIOR_MATCHES),
        output_field=models.FloatField(),
        db_persist=True,
    )

    class Meta:
        indexes = (models.Index(fields=["period", "preset", "-rating", "user"], name="standing_by_rating"),)
        default_permissions = ()

    def __str__(self) -> str:
        return f"{self.preset} {self.period}"
