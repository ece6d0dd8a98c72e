"""Authorises a request for a stream. Under `serve`, the hub then takes the connection over."""

from datetime import datetime
from typing import Any

from django.db import OperationalError
from django.http import HttpResponse
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import OpenApiParameter
from rest_framework import serializers
from typing_extensions import TypedDict

from accounts import limits
from accounts.selectors import credential_of
from inbetween_api.http.endpoint import Endpoint
from inbetween_api.http.fields import WholeNumber, parse
from inbetween_api.http.json_types import Url
from inbetween_api.http.responses import CHARSET
from live.api import tickets
from live.hub import Hub
from live.reader import Reader
from live.topics import OPENED, RECONNECT_ADVICE, Feed

_HEADERS = {
    "Content-Type": f"text/event-stream{CHARSET}",
    # Without no-store, a site's cache or ConditionalGetMiddleware would respond in place of the stream.
    "Cache-Control": "no-cache, no-store, no-transform",
    "X-Accel-Buffering": "no",
}


EVENT_STREAM = {(200, "text/event-stream"): OpenApiTypes.STR}
LAST_EVENT_ID = OpenApiParameter("Last-Event-ID", int, "header")


class StreamQuery(serializers.Serializer[Any]):
    after = WholeNumber(0, default=0, help_text="Where to start if there is no `Last-Event-ID` header.")
    ticket = serializers.CharField(required=False, max_length=200, help_text="Part of `stream_url`.")


class StreamEndpoint(Endpoint):
    leads_to_a_move = True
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
            return HttpResponse(RECONNECT_ADVICE, headers=_HEADERS)
        return super().handle_exception(exc)

    def resumes_after(self, shape: type[StreamQuery]) -> int:
        query = self.query(shape)
        if last_seen := self.request.META.get("HTTP_LAST_EVENT_ID"):
            query |= parse(shape, {"after": last_seen})
        return int(query["after"])

    def stream(self, feed: Feed, after: int, *, stays: bool = False) -> HttpResponse:
        response = HttpResponse(RECONNECT_ADVICE + OPENED, headers=_HEADERS)
        hub: Hub | None = self.request.META.get(Hub.ENVIRON_KEY)
        if hub is None:
            # Under a WSGI server the response ends at once, and EventSource polls by reconnecting.
            for batch in feed.topic.read({feed.id: after}).values():
                response.write(batch.content)
        elif self.request.method == "GET":
            holder = self.app or self.viewer
            reader = Reader(
                feed, holder, after, self.credential or (credential_of(holder) if holder else ""), stays=stays
            )
            hub.admit(self.request.META, reader, limits.address_of(self.request))
        return response


class StreamAddress(TypedDict):
    url: Url
    expires_at: datetime
