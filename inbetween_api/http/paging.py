"""Cursor paging with `{next, previous, results}`."""

from collections.abc import Callable
from typing import Any, Generic, TypeVar

from django.core.exceptions import ValidationError as ModelValidationError
from django.db import DataError
from django.db.models import QuerySet
from rest_framework import serializers
from rest_framework.exceptions import NotFound
from rest_framework.pagination import CursorPagination
from rest_framework.request import Request
from rest_framework.utils.urls import replace_query_param
from typing_extensions import TypedDict

from inbetween_api.http.fields import WholeNumber
from inbetween_api.http.json_types import Url
from inbetween_api.problems import Problem, invalid
from inbetween_api.sentences import say

DEFAULT_PAGE_SIZE = 50
MOST_PAGE_SIZE = 500

Item = TypeVar("Item")


class Page(TypedDict, Generic[Item]):
    next: Url | None
    previous: Url | None
    results: list[Item]


class PageQuery(serializers.Serializer[Any]):
    cursor = serializers.CharField(required=False, max_length=200, help_text="From `next` or `previous`.")
    page_size = WholeNumber(1, MOST_PAGE_SIZE, default=DEFAULT_PAGE_SIZE)


def keyed_page(
    request: Request, rows: QuerySet[Any], order: str, size: int, render: Callable[[list[Any]], list[Item]]
) -> Page[Item]:
    paginator = CursorPagination()
    paginator.ordering, paginator.page_size = order, size
    try:
        page = paginator.paginate_queryset(rows, request) or []
    except (NotFound, ValueError, OverflowError, ModelValidationError, DataError):
        raise bad_cursor() from None
    return {"next": paginator.get_next_link(), "previous": paginator.get_previous_link(), "results": render(page)}


def numbered_page(request: Request, rows: Any, size: int, render: Callable[[list[Any]], list[Item]]) -> Page[Item]:
    """For lists whose order is a rank and not a key."""
    cursor = request.query_params.get("cursor") or "0"
    if not (cursor.isdecimal() and len(cursor) < 10):
        raise bad_cursor()
    start = int(cursor)
    page = list(rows[start : start + size + 1])

    def link(to: int) -> str:
        return replace_query_param(request.build_absolute_uri(), "cursor", to)

    return {
        "next": link(start + size) if len(page) > size else None,
        "previous": link(max(start - size, 0)) if start else None,
        "results": render(page[:size]),
    }


def bad_cursor() -> Problem:
    return invalid({"cursor": say("That cursor is not one of this list's. Follow next or previous.")})
