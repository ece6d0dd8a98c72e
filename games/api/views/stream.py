"""A table's stream."""

from uuid import UUID

from django.http import HttpResponse
from django.utils import timezone
from rest_framework.request import Request

from games.api import requests
from games.api.topic import feed_of
from games.api.views.base import GameEndpoint
from games.selectors import history
from inbetween_api.http.responses import Answer, no_content
from inbetween_api.http.schema import operation
from inbetween_api.problems import invalid
from inbetween_api.sentences import say
from live.api import tickets
from live.api.streams import EVENT_STREAM, LAST_EVENT_ID, StreamAddress, StreamEndpoint


class StreamView(StreamEndpoint, GameEndpoint):
    @operation(
        "stream_events", "live", also={**EVENT_STREAM, 204: None}, parameters=[requests.TableStreamQuery, LAST_EVENT_ID]
    )
    def get(self, request: Request, id: UUID) -> HttpResponse:
        """Server-Sent Events: each frame's `id` is the event's `seq`, and its `data` the event as JSON.

        204 means that the table is over and there is nothing more to come.
        """
        after, game = self.resumes_after(requests.TableStreamQuery), self.game()
        feed, query = feed_of(game), self.query(requests.TableStreamQuery)
        history.require_to_have_happened(game, query.get("seen", ()))
        if after > feed.latest:
            raise invalid(
                {"after": say("The latest event is {latest}. Read the table again, then resume.", latest=feed.latest)}
            )
        if not query["stay"] and after == feed.latest and feed.ends_at and feed.ends_at <= timezone.now():
            return no_content()
        return self.stream(feed, after, stays=query["stay"])


class StreamUrlView(GameEndpoint):
    @operation("get_stream_url", "live", 200)
    def get(self, request: Request, id: UUID) -> Answer[StreamAddress]:
        """A fresh signed address for the stream, for when `stream_url` has expired."""
        return Answer({"url": self.stream_url(self.game()), "expires_at": tickets.expires_at()})
