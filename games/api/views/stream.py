"""Admits a reader to a table's stream. Under `serve`, `games.live` then takes the connection over."""

from datetime import datetime
from typing import Any
from uuid import UUID

from django.db import OperationalError
from django.http import HttpResponse
from django.utils import timezone
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter
from rest_framework.request import Request
from typing_extensions import TypedDict

from accounts import limits
from games.api import requests, tickets
from games.api.views.base import GameEndpoint
from games.live import frames
from games.live.hub import Hub
from games.selectors import history
from inbetween_api.http.fields import parse
from inbetween_api.http.paging import MOST_PAGE_SIZE
from inbetween_api.http.responses import CHARSET, Answer, no_content
from inbetween_api.http.schema import operation
from inbetween_api.json_types import Url
from inbetween_api.problems import invalid

_HEADERS = {
    "Content-Type": f"text/event-stream{CHARSET}",
    # Without no-store, a site's cache or ConditionalGetMiddleware would answer for the stream.
    "Cache-Control": "no-cache, no-store, no-transform",
    "X-Accel-Buffering": "no",
}


class StreamView(GameEndpoint):
    def get_authenticators(self) -> list[Any]:
        return [tickets.TicketAuthentication(), *super().get_authenticators()]

    def media_types(self) -> tuple[str, ...]:
        return ("text/event-stream",)

    def handle_exception(self, exc: Exception) -> Any:
        # A browser's EventSource gives up for good on a 503, but comes back after a stream that merely ends.
        if isinstance(exc, OperationalError) and self.request.META.get("HTTP_ACCEPT") == "text/event-stream":
            return HttpResponse(frames.RECONNECT_ADVICE, headers=_HEADERS)
        return super().handle_exception(exc)

    @operation(
        "stream_events",
        "live",
        also={(200, "text/event-stream"): OpenApiTypes.STR, 204: None},
        parameters=[requests.StreamQuery, OpenApiParameter("Last-Event-ID", int, "header")],
    )
    def get(self, request: Request, id: UUID) -> HttpResponse:
        """Server-Sent Events: each frame's `id` is the event's `seq`, and its `data` the event as JSON.

        204 means that the table is over and there is nothing more to come.
        """
        query = self.query(requests.StreamQuery)
        if last_seen := request.META.get("HTTP_LAST_EVENT_ID"):
            query |= parse(requests.StreamQuery, {"after": last_seen})
        game, after = self.game(), query["after"]
        if after > game.table.version:
            raise invalid({"after": f"The latest event is {game.table.version}. Read the table again, then resume."})
        ends_at = frames.end_of_stream(game)
        if after == game.table.version and ends_at and ends_at <= timezone.now():
            return no_content()
        response = HttpResponse(frames.RECONNECT_ADVICE, headers=_HEADERS)
        hub: Hub | None = request.META.get(Hub.ENVIRON_KEY)
        if hub is None:
            # Under a WSGI server the answer ends at once, and EventSource polls by reconnecting.
            events = history.event_documents(game, history.events_of(game).filter(seq__gt=after)[:MOST_PAGE_SIZE])
            response.write(b"".join(map(frames.frame, events)))
        elif request.method == "GET":
            hub.admit(request.META, game, self.viewer, limits.address_of(request), after)
        return response


class StreamAddress(TypedDict):
    url: Url
    expires_at: datetime


class StreamUrlView(GameEndpoint):
    @operation("get_stream_url", "live", 200)
    def get(self, request: Request, id: UUID) -> Answer[StreamAddress]:
        """A fresh signed address for the stream, for when `stream_url` has expired."""
        return Answer({"url": self.stream_url(self.game()), "expires_at": tickets.expires_at()})
