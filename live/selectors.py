"""An account's notices, or an app's."""

from collections.abc import Iterable
from datetime import datetime
from typing import Annotated, Any
from uuid import UUID

from django.db.models import F, Max, QuerySet
from pydantic import WithJsonSchema
from typing_extensions import Doc, TypedDict

from accounts.models import App, User
from live.models import Notice
from live.topics import Mark

NOTICE_TYPES: list[str] = []
"""Filled by `notices.register_types` as the apps load, which is before the schema is made."""


class NoticeDocument(TypedDict):
    id: Annotated[int, Doc("It rises, with gaps. Resume from the last one.")]
    type: Annotated[str, WithJsonSchema({"type": "string", "enum": NOTICE_TYPES})]
    subject: Annotated[str, Doc("What it is about, such as `table:{id}`, `club:{id}` or `tournament:{id}`.")]
    user_id: UUID
    external_id: Annotated[str | None, Doc("Of an app's account.")]
    table: Annotated[UUID | None, Doc("Null if it is about no table. With `rematch_offered`, the new table.")]
    at: datetime
    turn: Annotated[int | None, Doc("With `your_turn`: its number.")]
    seat: Annotated[int | None, Doc("With `your_turn`: which of the account's seats.")]
    deadline: Annotated[datetime | None, Doc("With `host_hurried`, and for the first decision of `your_turn`.")]
    reason: Annotated[str | None, Doc("With `removed`: `removed` or `started_without`. From a club: `card_claimed`.")]


def notices_for(listener: User | App, *, after: int = 0) -> QuerySet[Notice]:
    notices = Notice.objects.filter(app=listener) if isinstance(listener, App) else Notice.objects.filter(user=listener)
    return _with_external_ids(notices.filter(id__gt=after))


def notice_documents(notices: Iterable[Any]) -> list[NoticeDocument]:
    """Each has its account's `external_id`."""
    return [
        {
            "id": notice.id,
            "type": notice.type,
            "subject": notice.subject,
            "user_id": notice.user_id,
            "external_id": notice.external_id,
            "table": notice.table_id,
            "at": notice.at,
            "turn": notice.turn,
            "seat": notice.seat,
            "deadline": notice.deadline,
            "reason": notice.reason,
        }
        for notice in notices
    ]


def documents_by_id(ids: Iterable[int]) -> list[NoticeDocument]:
    return notice_documents(_with_external_ids(Notice.objects.filter(id__in=ids)))


def _with_external_ids(notices: QuerySet[Notice]) -> QuerySet[Notice]:
    return notices.annotate(external_id=F("user__external_id")).order_by("id")


def latest_id() -> int:
    """Of anyone's notices."""
    return Notice.objects.aggregate(latest=Max("id"))["latest"] or 0


class NewestNotice(TypedDict):
    id: int
    at: datetime


def newest_notice() -> NewestNotice | None:
    """Of anyone's."""
    return Notice.objects.order_by("id").values("id", "at").last()


def has_issued(after: int, seen: Iterable[Mark]) -> bool:
    """False if the database has gone back since. A notice that is merely gone may have aged out."""
    differs = (Notice.objects.filter(id=number).exclude(at=at).exists() for number, at in seen)
    return after <= latest_id() and not any(differs)


def latest_id_for(listener: User | App) -> int:
    return notices_for(listener).values_list("id", flat=True).last() or 0


def listeners_with_news(after: int, up_to: int) -> set[UUID]:
    """The ids of accounts and of apps."""
    pairs = Notice.objects.filter(id__gt=after, id__lte=up_to).values_list("user", "app")
    return {listener for pair in pairs for listener in pair if listener}


def apps_with_webhooks() -> QuerySet[App]:
    return App.objects.filter(key_digest__isnull=False, webhook_gone_at=None).exclude(webhook_url="")
