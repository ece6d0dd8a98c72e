"""A list that runs across an account's matches, as a JSON page or as one CSV file."""

import re
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from datetime import UTC, datetime, timedelta
from typing import Any, TypeVar

from django.db.models import QuerySet
from rest_framework.request import Request
from rest_framework.utils.urls import replace_query_param

from games.models import Seat
from games.records.own_play import Place, Reader, Row, rows_from
from inbetween_api.http import spreadsheet
from inbetween_api.http.paging import Page, bad_cursor
from inbetween_api.http.responses import LongDownload
from inbetween_api.problems import Problem

Key = TypeVar("Key")

ROWS_A_PIECE = 1000
_CURSOR = re.compile(r"(after|before)-([0-9]{1,17})-([0-9]{1,18})-([0-9]{1,9})")
_EPOCH, _MICROSECOND = datetime.fromtimestamp(0, UTC), timedelta(microseconds=1)


def page(request: Request, seats: QuerySet[Seat], kind: Reader[Row], size: int) -> Page[Row]:
    place, backwards = _read_cursor(request.query_params.get("cursor"))
    found = rows_from(seats, kind, place, size + 1, backwards=backwards)
    rows, has_more = found[:size][:: -1 if backwards else 1], len(found) > size
    has_next, has_previous = (True, has_more) if backwards else (has_more, place is not None)

    def link(side: str, to: Place) -> str:
        cursor = f"{side}-{(to.started_at - _EPOCH) // _MICROSECOND}-{to.seat_id}-{to.number}"
        return replace_query_param(request.build_absolute_uri(), "cursor", cursor)

    return {
        "next": link("after", rows[-1][0]) if rows and has_next else None,
        "previous": link("before", rows[0][0]) if rows and has_previous else None,
        "results": [row for _, row in rows],
    }


def _read_cursor(cursor: str | None) -> tuple[Place | None, bool]:
    if not cursor:
        return None, False
    if not (parts := _CURSOR.fullmatch(cursor)):
        raise bad_cursor()
    return Place(_EPOCH + int(parts[2]) * _MICROSECOND, int(parts[3]), int(parts[4])), parts[1] == "before"


def csv_file(
    filename: str,
    columns: Sequence[str],
    rows_after: Callable[[Key | None, int], list[tuple[Key, Row]]],
    cells: Callable[[Row], Mapping[str, Any]],
) -> LongDownload:
    def pieces(rows: list[tuple[Key, Row]]) -> Iterator[bytes]:
        yield spreadsheet.heading(columns)
        while rows:
            yield spreadsheet.lines(columns, (cells(row) for _, row in rows))
            place = rows[-1][0]
            while (following := patiently(place)) is None:
                yield b""
            rows = following

    def patiently(place: Key) -> list[tuple[Key, Row]] | None:
        """None while another long match is being reviewed. It is too late to answer 503."""
        try:
            return rows_after(place, ROWS_A_PIECE)
        except Problem as refusal:
            if refusal.code != "unavailable":
                raise
            time.sleep(0.1)
            return None

    # The first rows are read now, while a failure can still be the answer.
    return LongDownload(pieces(rows_after(None, ROWS_A_PIECE)), filename)
