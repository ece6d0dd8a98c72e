"""An account's notices, or an app's."""

from collections.abc import Iterable
from datetime import datetime
from typing import Annotated, Any
from uuid import UUID

from django.db.models import F, QuerySet
from django.db.models.expressions import RawSQL
from typing_extensions import Doc, TypedDict

from accounts.models import App, User
from games.models import Notice, NoticeType
from inbetween_api.db import database

APPS_WITH_WEBHOOKS = (
    "SELECT id FROM accounts_app WHERE key_digest IS NOT NULL AND webhook_gone_at IS NULL AND webhook_url <> ''"
)
_read_notice = database.RowReader(Notice, "n")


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


def documents_after(listener: User | App, after: int, *, most: int) -> list[NoticeDocument]:
    column = "app_id" if isinstance(listener, App) else "user_id"
    return _documents(f"n.{column} = %s AND n.id > %s ORDER BY n.id LIMIT %s", listener.id.hex, after, most)


def documents_by_id(ids: Iterable[int]) -> list[NoticeDocument]:
    return _documents(f"n.id {database.in_list('bigint')} ORDER BY n.id", database.as_list(map(str, ids)))


def _documents(condition: str, *parameters: Any) -> list[NoticeDocument]:
    """Raw SQL, because streams and webhooks read several times a second, and the ORM would cost more than the rest."""
    external_id = "(SELECT external_id FROM accounts_user u WHERE u.id = n.user_id)"
    sql, notices = f"SELECT {_read_notice.columns}, {external_id} FROM games_notice n WHERE {condition}", []
    for *columns, its_external_id in database.query(sql, parameters):
        notices.append(notice := _read_notice(columns))
        vars(notice)["external_id"] = its_external_id
    return notice_documents(notices)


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
    return App.objects.filter(id__in=RawSQL(APPS_WITH_WEBHOOKS, ()))
