"""Authorises a request for a stream. Under `serve`, `games.live` then takes the connection over."""

from collections.abc import Callable, Iterable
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
from accounts.selectors import credential_of
from games.api import requests, tickets
from games.api.views.base import GameEndpoint
from games.live import frames
from games.live.hub import Hub
from games.live.reader import Reader, Topic
from games.selectors import history
from inbetween_api.http.endpoint import Endpoint
from inbetween_api.http.fields import parse
from inbetween_api.http.json_types import Url
from inbetween_api.http.paging import MOST_PAGE_SIZE
from inbetween_api.http.responses import CHARSET, Answer, no_content
from inbetween_api.http.schema import operation
from inbetween_api.problems import invalid
from inbetween_api.sentences import say

_HEADERS = {
    "Content-Type": f"text/event-stream{CHARSET}",
    # Without no-store, a site's cache or ConditionalGetMiddleware would respond in place of the stream.
    "Cache-Control": "no-cache, no-store, no-transform",
    "X-Accel-Buffering": "no",
}


EVENT_STREAM = {(200, "text/event-stream"): OpenApiTypes.STR}
LAST_EVENT_ID = OpenApiParameter("Last-Event-ID", int, "header")


class StreamEndpoint(Endpoint):
    credential = ""
    """The public id of the token or key that the request's ticket was issued to, if it has a ticket."""

    def get_authenticators(self) -> list[Any]:
        # drf-spectacular sets this flag. The schema lists the ticket as a query parameter, not as a security scheme.
        if getattr(self, "swagger_fake_view", False):
            return super().get_authenticators()
        return [tickets.TicketAuthentication(), *super().get_authenticators()]

    def media_types(self) -> tuple[str, ...]:
        return ("text/event-stream",)

    def handle_exception(self, exc: Exception) -> Any:
        # A browser's EventSource never retries after a 503, but it reconnects when a stream ends normally.
        if isinstance(exc, OperationalError) and self.request.META.get("HTTP_ACCEPT") == "text/event-stream":
            return HttpResponse(frames.RECONNECT_ADVICE, headers=_HEADERS)
        return super().handle_exception(exc)

    def resumes_after(self, shape: type[requests.StreamQuery]) -> int:
        query = self.query(shape)
        if last_seen := self.request.META.get("HTTP_LAST_EVENT_ID"):
            query |= parse(shape, {"after": last_seen})
        return int(query["after"])

    def stream(self, topic: Topic, after: int, frames_so_far: Callable[[], Iterable[bytes]]) -> HttpResponse:
        response = HttpResponse(frames.RECONNECT_ADVICE, headers=_HEADERS)
        hub: Hub | None = self.request.META.get(Hub.ENVIRON_KEY)
        if hub is None:
            # Under a WSGI server the response ends at once, and EventSource polls by reconnecting.
            response.write(b"".join(frames_so_far()))
        elif self.request.method == "GET":
            holder = self.app or self.viewer
            reader = Reader(topic, holder, after, self.credential or (credential_of(holder) if holder else ""))
            hub.admit(self.request.META, reader, limits.address_of(self.request))
        return response


class StreamView(StreamEndpoint, GameEndpoint):
    @operation(
        "stream_events", "live", also={**EVENT_STREAM, 204: None}, parameters=[requests.StreamQuery, LAST_EVENT_ID]
    )
    def get(self, request: Request, id: UUID) -> HttpResponse:
        """Server-Sent Events: each frame's `id` is the event's `seq`, and its `data` the event as JSON.

        204 means that the table is over and there is nothing more to come.
        """
        after, game = self.resumes_after(requests.StreamQuery), self.game()
        topic = Topic.of_table(game)
        if after > topic.latest:
            raise invalid(
                {"after": say("The latest event is {latest}. Read the table again, then resume.", latest=topic.latest)}
            )
        if after == topic.latest and topic.ends_at and topic.ends_at <= timezone.now():
            return no_content()
        events = history.events_of(game).filter(seq__gt=after)[:MOST_PAGE_SIZE]
        return self.stream(topic, after, lambda: map(frames.frame, history.event_documents(game, events)))


class StreamAddress(TypedDict):
    url: Url
    expires_at: datetime


class StreamUrlView(GameEndpoint):
    @operation("get_stream_url", "live", 200)
    def get(self, request: Request, id: UUID) -> Answer[StreamAddress]:
        """A fresh signed address for the stream, for when `stream_url` has expired."""
        return Answer({"url": self.stream_url(self.game()), "expires_at": tickets.expires_at()})
