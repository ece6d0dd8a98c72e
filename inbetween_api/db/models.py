from django.db import models


class InternalModel(models.Model):
    """A model with no page in the admin, and so no permissions."""

    class Meta:
        abstract = True
        default_permissions = ()
