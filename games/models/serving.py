"""What the servers of one database need to know of each other."""

from django.db import models

from inbetween_api.db.models import InternalModel


class ClockState(InternalModel):
    """A single row."""

    beat_at = models.DateTimeField(help_text="When any server's clock last ran with deadlines pending.")
    resumed_at = models.DateTimeField(help_text="When the beat last began again after a gap.")
    cleaned_at = models.DateTimeField()


class StreamLease(InternalModel):
    """One open stream. Its worker renews it, so a worker that dies frees its places by falling silent."""

    holder = models.CharField(max_length=80, db_index=True)
    worker = models.UUIDField(db_index=True)
    expires_at = models.DateTimeField()
