"""An account's notices, or an app's."""

from collections.abc import Iterable
from datetime import datetime
from typing import Annotated, Any
from uuid import UUID

from django.db.models import F, QuerySet
from typing_extensions import Doc, TypedDict

from accounts.models import App, User
from games.models import Notice, NoticeType
from inbetween_api.db import database


class NoticeDocument(TypedDict):
    id: Annotated[int, Doc("It rises, with gaps. Resume from the last one.")]
    type: NoticeType
    user_id: UUID
    external_id: Annotated[str | None, Doc("Of an app's account.")]
    table: Annotated[UUID, Doc("With `rematch_offered`, the new table.")]
    at: datetime
    turn: Annotated[int | None, Doc("With `your_turn`: its number.")]
    seat: Annotated[int | None, Doc("With `your_turn`: which of the account's seats.")]
    deadline: Annotated[datetime | None, Doc("With `your_turn`: that of its first decision, if it has one.")]
    reason: Annotated[str | None, Doc("With `removed`: `removed` by the host or staff, or `started_without` them.")]


def notices_for(listener: User | App, *, after: int = 0) -> QuerySet[Notice]:
    notices = Notice.objects.filter(app=listener) if isinstance(listener, App) else Notice.objects.filter(user=listener)
    return notices.filter(id__gt=after).annotate(external_id=F("user__external_id")).order_by("id")


def notice_documents(notices: Iterable[Any]) -> list[NoticeDocument]:
    """Each has its account's `external_id`."""
    return [
        {
            "id": notice.id,
            "type": notice.type,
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


def documents_of(notices: QuerySet[Any]) -> list[NoticeDocument]:
    """As `notice_documents`, without the cost of making a model instance for each row."""
    columns = ("id", "type", "user_id", "external_id", "table_id", "at", "turn", "seat", "deadline", "reason")
    return notice_documents(notices.values_list(*columns, named=True))


def documents_by_id(ids: Iterable[int]) -> list[NoticeDocument]:
    return documents_of(Notice.objects.filter(id__in=ids).annotate(external_id=F("user__external_id")).order_by("id"))


def latest_id() -> int:
    """Of anyone's notices."""
    return int(database.query("SELECT max(id) FROM games_notice")[0][0] or 0)


def latest_id_for(listener: User | App) -> int:
    return notices_for(listener).values_list("id", flat=True).last() or 0


def listeners_with_news(after: int, up_to: int) -> set[UUID]:
    """The ids of accounts and of apps."""
    pairs = database.query("SELECT user_id, app_id FROM games_notice WHERE id > %s AND id <= %s", [after, up_to])
    return {database.read_uuid(listener) for pair in pairs for listener in pair if listener}


def apps_with_webhooks() -> QuerySet[App]:
    return App.objects.filter(key_digest__isnull=False, webhook_gone_at=None).exclude(webhook_url="")
