"""Notices, their delivery to apps' webhooks, and what workers share about open streams."""

from django.conf import settings
from django.db import models
from django.db.models import Q

from accounts.models import App
from inbetween_api.db.models import InternalModel


class _News(models.Model):
    type = models.CharField(max_length=40)
    subject = models.CharField(max_length=80, db_default="", help_text="What it is about, as `kind:id`.")
    table_id = models.UUIDField(null=True)
    turn = models.IntegerField(null=True)
    seat = models.SmallIntegerField(null=True)
    deadline = models.DateTimeField(null=True)
    reason = models.CharField(max_length=20, null=True)
    at = models.DateTimeField()

    class Meta:
        abstract = True
        default_permissions = ()

    def __str__(self) -> str:
        return self.type


class QueuedNotice(_News):
    """An unpublished notice, committed with its cause. Its id may become visible out of order, so it is no cursor."""

    user_id = models.UUIDField()


class Notice(_News):
    """A published notice. Only one transaction publishes at a time, so ids become visible in order."""

    # The row is kept when its account is deleted, because the highest id must never go down.
    # There is no constraint, because its check would make publishing wait for an account that is being changed.
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, db_index=False, db_constraint=False, related_name="+"
    )
    app = models.ForeignKey(App, models.CASCADE, null=True, db_index=False, related_name="+")

    class Meta(_News.Meta):
        indexes = (
            models.Index(fields=["user", "id"], name="notice_by_user"),
            models.Index(fields=["app", "id"], condition=Q(app__isnull=False), name="notice_by_app"),
        )


class Delivery(models.Model):
    """A notice that its app's webhook has not yet accepted."""

    notice = models.OneToOneField(Notice, models.CASCADE, primary_key=True, related_name="delivery")
    app = models.ForeignKey(App, models.CASCADE, db_index=False, related_name="+")
    due_at = models.DateTimeField("next try", null=True, help_text="Empty once it has been given up.")
    failures = models.IntegerField(default=0)
    failed_at = models.DateTimeField("last failure", null=True)
    fault = models.CharField(max_length=200, blank=True)

    class Meta:
        verbose_name = "webhook failure"
        indexes = (models.Index(fields=["app", "due_at"], name="delivery_due"),)
        default_permissions = ("view",)
        permissions = (("resend_delivery", "Can resend a notice to a webhook"),)

    def __str__(self) -> str:
        return f"notice {self.notice_id}"


class AccessChange(InternalModel):
    """Tells every worker to check again whether an account's or an app's open streams are allowed."""

    holder_id = models.UUIDField()
    at = models.DateTimeField(db_index=True)
