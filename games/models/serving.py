"""State that is shared by all the servers of one database."""

from django.db import models

from inbetween_api.db.models import InternalModel


class ClockState(InternalModel):
    """The clocks' heartbeat and the time of the last clean-up. There is only one row."""

    beat_at = models.DateTimeField(help_text="When any server's clock last ran with deadlines pending.")
    resumed_at = models.DateTimeField(help_text="When the beat last began again after a gap.")
    cleaned_at = models.DateTimeField()


class StreamLease(InternalModel):
    """One open stream, counted against its holder's limit. Its worker renews it, so it expires if the worker dies."""

    holder = models.CharField(max_length=80, db_index=True)
    worker = models.UUIDField(db_index=True)
    expires_at = models.DateTimeField()
