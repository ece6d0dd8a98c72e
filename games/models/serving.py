"""State that is shared by all the servers of one database."""

from django.db import models

from inbetween_api.db.models import InternalModel


class ClockState(InternalModel):
    """The clocks' heartbeat and the time of the last clean-up. There is only one row."""

    beat_at = models.DateTimeField(help_text="When any server's clock last ran with deadlines pending.")
    resumed_at = models.DateTimeField(help_text="When the beat last began again after a gap.")
    cleaned_at = models.DateTimeField()
