import uuid

from django.conf import settings
from django.db import models
from django.db.models import Q

from games.models import Series
from games.models.table import INVITE_LENGTH, MOST_TABLE_NAME_LENGTH, new_invite_code
from inbetween_api.db.models import InternalModel


class Club(models.Model):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    name = models.CharField(max_length=MOST_TABLE_NAME_LENGTH)
    preset = models.CharField(max_length=20)
    rules = models.JSONField(help_text="Every option.")
    time_zone = models.CharField(max_length=64)
    invite_code = models.CharField(max_length=INVITE_LENGTH, unique=True, default=new_invite_code)
    created_at = models.DateTimeField("created")

    class Meta:
        default_permissions = ("view",)

    def __str__(self) -> str:
        return self.name


class ClubRole(models.TextChoices):
    OWNER = "owner"
    ORGANISER = "organiser"
    MEMBER = "member"


class Member(InternalModel):
    club = models.ForeignKey(Club, models.CASCADE, db_index=False, related_name="members")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    role = models.CharField(
        max_length=10, choices=ClubRole, null=True, help_text="Empty once they are out of the club."
    )
    was_removed = models.BooleanField(default=False)
    joined_at = models.DateTimeField()

    class Meta(InternalModel.Meta):
        constraints = (
            models.UniqueConstraint(fields=["club", "user"], name="one_row_per_member"),
            models.UniqueConstraint(fields=["club"], condition=Q(role="owner"), name="one_owner"),
        )


class ClubSeries(InternalModel):
    """A table, with its rematches, whose matches are in the club's history and leaderboard."""

    series = models.OneToOneField(Series, models.PROTECT, primary_key=True, related_name="+")
    club = models.ForeignKey(Club, models.PROTECT, related_name="+")
