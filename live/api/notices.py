"""The notices of an account, or of an app across all its accounts."""

from typing import Annotated

from django.http import HttpResponse
from rest_framework.request import Request
from typing_extensions import Doc, TypedDict

from accounts.models import App, User
from inbetween_api.http.endpoint import Endpoint
from inbetween_api.http.fields import WholeNumber
from inbetween_api.http.json_types import Url
from inbetween_api.http.paging import PageQuery, keyed_page
from inbetween_api.http.responses import Answer
from inbetween_api.http.schema import operation
from inbetween_api.problems import invalid
from inbetween_api.sentences import say
from live import selectors
from live.api import tickets
from live.api.marks import seen_field
from live.api.streams import EVENT_STREAM, LAST_EVENT_ID, StreamAddress, StreamEndpoint, StreamQuery
from live.notice_watcher import feed_of
from live.notices import publish


class NoticesQuery(PageQuery):
    after = WholeNumber(0, default=0, help_text="Only notices with a greater `id`.")
    seen = seen_field("A notice's `id` and `at`")


class NoticeStreamQuery(StreamQuery):
    seen = seen_field("A notice's `id` and `at`")


class _NoticeEndpoint(Endpoint):
    takes_app_keys = True

    @property
    def listener(self) -> User | App:
        return self.app or self.user


class NoticePage(TypedDict):
    next: Url | None
    previous: Url | None
    results: list[selectors.NoticeDocument]
    reset: Annotated[bool, Doc("The server has not issued `after` or `seen`. Start again from 0.")]


class NoticesView(_NoticeEndpoint):
    @operation("list_notices", "live", 200, parameters=[NoticesQuery])
    def get(self, request: Request) -> Answer[NoticePage]:
        """The caller's notices of the last 7 days, oldest first. With an app's key, those of all its accounts."""
        query = self.query(NoticesQuery)
        publish()
        found = selectors.notices_for(self.listener, after=query["after"])
        page = keyed_page(request, found, "id", query["page_size"], selectors.notice_documents)
        return Answer({**page, "reset": not selectors.has_issued(query["after"], query.get("seen", ()))})


class NoticeStreamView(StreamEndpoint, _NoticeEndpoint):
    @operation("stream_notices", "live", also=EVENT_STREAM, parameters=[NoticeStreamQuery, LAST_EVENT_ID])
    def get(self, request: Request) -> HttpResponse:
        """Server-Sent Events: each frame's `id` is the notice's, and its `data` the notice as JSON."""
        after, listener = self.resumes_after(NoticeStreamQuery), self.listener
        publish()
        if not selectors.has_issued(after, self.query(NoticeStreamQuery).get("seen", ())):
            raise invalid({"after": say("No such notice was issued. Was the server restored? Start again from 0.")})
        feed = feed_of(listener)
        return self.stream(feed, min(after, feed.latest))


class NoticeStreamAddress(StreamAddress):
    latest: Annotated[int, Doc("Add `&after=` this, to hear only what is new.")]
    newest: Annotated[selectors.NewestNotice | None, Doc("Of anyone's notices. Use it for `after` and `seen`.")]


class NoticeStreamUrlView(_NoticeEndpoint):
    leads_to_a_move = True

    @operation("get_notice_stream_url", "live", 200)
    def get(self, request: Request) -> Answer[NoticeStreamAddress]:
        """A signed stream URL, for a client that cannot send a header. It stops working with the caller's token."""
        publish()
        url = request.build_absolute_uri(tickets.stream_path("notices/stream/", None, self.listener))
        latest, newest = selectors.latest_id_for(self.listener), selectors.newest_notice()
        return Answer({"url": url, "expires_at": tickets.expires_at(), "latest": latest, "newest": newest})
