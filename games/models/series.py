"""A table and its rematches as one row, and what each account may do there."""

from django.conf import settings
from django.db import models
from django.db.models import Q

from inbetween_api.db.models import InternalModel


class Series(InternalModel):
    id = models.UUIDField(primary_key=True, help_text="The same as its first table's.")
    keeper = models.CharField(max_length=80, blank=True, help_text="If an app keeps its tables: that app's label.")
    has_host = models.BooleanField(default=True, help_text="If not, the app seats the players and starts the match.")
    invites_open = models.BooleanField(default=True)
    rematches_open = models.BooleanField(default=True)
    name_locked = models.BooleanField(default=False, db_default=False, help_text="Only staff can rename its tables.")
    in_standings = models.BooleanField(default=True, help_text="Its matches count in the site's standings.")

    codes_retired_before = models.IntegerField(
        default=0, db_default=0, help_text="A removal has retired the invite codes of the tables before this place."
    )

    class Meta(InternalModel.Meta):
        indexes = (models.Index(fields=["keeper"], condition=~Q(keeper=""), name="series_by_keeper"),)


class Role(models.TextChoices):
    WATCHER = "watcher"
    """May read private tables without a seat."""
    INVITED = "invited"
    """Sat down with an invite code, and so may see the results of the series."""
    REMOVED = "removed"
    """May not sit down or use an invite."""
    SHUT_OUT = "shut_out"
    """Was watching when the code was replaced. It covers no table, and is kept only to tell them why."""


class Access(InternalModel):
    """An account's role at a range of a series' tables. Ending the role does not affect the earlier tables."""

    series = models.ForeignKey(Series, models.PROTECT, db_index=False, related_name="+")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    role = models.CharField(max_length=10, choices=Role)
    since = models.IntegerField(help_text="The place_in_series of the first table that it covers.")
    until = models.IntegerField(null=True, help_text="That of the first table that it no longer covers.")
    sees_from = models.IntegerField(default=0, db_default=0, help_text="The shows_series_from of the invite used.")
    name = models.CharField(max_length=50, blank=True, db_default="", help_text="A removed player's name at the table.")
    invite_code = models.CharField(max_length=20, blank=True, db_default="", help_text="The one that a watcher used.")

    class Meta(InternalModel.Meta):
        constraints = (
            models.UniqueConstraint(fields=["series", "role", "user"], condition=Q(until=None), name="one_open_access"),
        )
        indexes = (models.Index(fields=["series", "role"], name="access_by_series"),)
