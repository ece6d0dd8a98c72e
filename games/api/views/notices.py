"""The notices of an account across all its tables, or of an app across all its accounts."""

from functools import partial
from typing import Annotated

from django.http import HttpResponse
from rest_framework.request import Request
from typing_extensions import Doc, TypedDict

from accounts.models import App, User
from games.api import requests, tickets
from games.api.views.stream import EVENT_STREAM, LAST_EVENT_ID, StreamAddress, StreamEndpoint
from games.live import frames
from games.live.reader import Topic
from games.selectors import notices
from games.services.notices import publish
from inbetween_api.http.endpoint import Endpoint
from inbetween_api.http.json_types import Url
from inbetween_api.http.paging import MOST_PAGE_SIZE, keyed_page
from inbetween_api.http.responses import Answer
from inbetween_api.http.schema import operation
from inbetween_api.problems import invalid
from inbetween_api.sentences import say


class _NoticeEndpoint(Endpoint):
    takes_app_keys = True

    @property
    def listener(self) -> User | App:
        return self.app or self.user


class NoticePage(TypedDict):
    next: Url | None
    previous: Url | None
    results: list[notices.NoticeDocument]
    reset: Annotated[
        bool, Doc("No notice has had the id `after` yet, as when a backup was restored. Start again from 0.")
    ]


class NoticesView(_NoticeEndpoint):
    @operation("list_notices", "live", 200, parameters=[requests.NoticesQuery])
    def get(self, request: Request) -> Answer[NoticePage]:
        """The caller's notices of the last 7 days, oldest first. With an app's key, those of all its accounts."""
        query = self.query(requests.NoticesQuery)
        publish()
        found = notices.notices_for(self.listener, after=query["after"])
        page = keyed_page(request, found, "id", query["page_size"], notices.notice_documents)
        return Answer({**page, "reset": query["after"] > notices.latest_id()})


class NoticeStreamView(StreamEndpoint, _NoticeEndpoint):
    @operation("stream_notices", "live", also=EVENT_STREAM, parameters=[requests.NoticeStreamQuery, LAST_EVENT_ID])
    def get(self, request: Request) -> HttpResponse:
        """Server-Sent Events: each frame's `id` is the notice's, and its `data` the notice as JSON."""
        after, listener = self.resumes_after(requests.NoticeStreamQuery), self.listener
        publish()
        if after > notices.latest_id():
            raise invalid({"after": say("No notice has had that id yet. Was the server restored? Start again from 0.")})
        found = partial(notices.documents_after, listener, after, most=MOST_PAGE_SIZE)
        return self.stream(Topic.of_notices(listener), after, lambda: map(frames.notice_frame, found()))


class NoticeStreamAddress(StreamAddress):
    latest: Annotated[int, Doc("Add `&after=` this, to hear only what is new.")]


class NoticeStreamUrlView(_NoticeEndpoint):
    @operation("get_notice_stream_url", "live", 200)
    def get(self, request: Request) -> Answer[NoticeStreamAddress]:
        """A signed stream URL, for a client that cannot send a header. It stops working with the caller's token."""
        publish()
        url = request.build_absolute_uri(tickets.notices_path(self.listener))
        return Answer({"url": url, "expires_at": tickets.expires_at(), "latest": notices.latest_id_for(self.listener)})
