"""What the review of an ended match found. It can all be made again from the match's events."""

from django.db import models

from games.models.seat import Seat
from games.models.table import Table
from inbetween_api.db.models import InternalModel


class SeatReview(InternalModel):
    """It belongs to a seat and names no account, so it follows the seat through a merge."""

    seat = models.OneToOneField(Seat, models.CASCADE, primary_key=True, related_name="review")
    summary = models.JSONField(help_text="A habits.Summary of the seat's present player. Empty for a computer.")
    findings = models.BinaryField(help_text="As records/findings.py packs them.")


class Urgency(models.IntegerChoices):
    WANTED = 0
    JUST_ENDED = 1
    OLD = 2


class PendingReview(InternalModel):
    """A match that the job has yet to judge."""

    table = models.OneToOneField(Table, models.CASCADE, primary_key=True, related_name="+")
    urgency = models.SmallIntegerField(choices=Urgency, db_index=True)
    taken_at = models.DateTimeField(null=True, help_text="When a process began on it. Others wait a while.")
