"""A tournament's stream."""

from uuid import UUID

from django.http import HttpResponse
from rest_framework.request import Request

from accounts.models import User
from inbetween_api.http.responses import Answer
from inbetween_api.http.schema import operation
from inbetween_api.problems import invalid
from inbetween_api.sentences import say
from live.api import tickets
from live.api.streams import EVENT_STREAM, LAST_EVENT_ID, StreamAddress, StreamEndpoint, StreamQuery
from live.topics import WHOLE_STATE, Batch, Feed, Topic, frame
from tournaments.api.views.base import TAG, TournamentEndpoint
from tournaments.models import Tournament
from tournaments.selectors.access import may_read
from tournaments.selectors.shared import shared_view


class _Tournaments(Topic):
    seconds_apart = 1.0

    def read(self, cursors: dict[UUID, int]) -> dict[UUID, Batch]:
        found = Tournament.objects.filter(id__in=cursors).select_related("creator")
        changed = [shared_view(each).document for each in found if each.version > cursors[each.id]]
        return {each["id"]: Batch(WHOLE_STATE, each["version"], frame(each["version"], each)) for each in changed}

    def may_listen(self, subject: Tournament, viewer: User | None) -> bool:
        return may_read(subject, viewer)


_TOURNAMENTS = _Tournaments()


class StreamView(StreamEndpoint, TournamentEndpoint):
    @operation("stream_tournament", TAG, also=EVENT_STREAM, parameters=[StreamQuery, LAST_EVENT_ID])
    def get(self, request: Request, id: UUID) -> HttpResponse:
        """Server-Sent Events, at most about one a second. Each frame's `id` is the tournament's `version`.

        Its `data` is the tournament's fields up to `created_at`, which are the same for every viewer.
        """
        after, tournament = self.resumes_after(StreamQuery), self.tournament()
        if after > tournament.version:
            raise invalid({"after": say("The tournament has not had that version. Read it again, then resume.")})
        return self.stream(Feed(_TOURNAMENTS, id, tournament.version, subject=tournament), after)


class StreamUrlView(TournamentEndpoint):
    @operation("get_tournament_stream_url", TAG, 200)
    def get(self, request: Request, id: UUID) -> Answer[StreamAddress]:
        """A signed address for the stream, for a client that cannot send a header."""
        self.require_visible()
        url = request.build_absolute_uri(tickets.stream_path(f"tournaments/{id}/stream/", id, self.viewer))
        return Answer({"url": url, "expires_at": tickets.expires_at()})
