"""What happened at a table."""

from functools import partial
from itertools import starmap
from operator import itemgetter
from uuid import UUID

from django.http import HttpResponse
from drf_spectacular.types import OpenApiTypes
from rest_framework.request import Request
from typing_extensions import TypedDict

from games.api import requests
from games.api.views.base import GameEndpoint
from games.documents.play import SettledTurn
from games.models import Seat, SeatReview
from games.models.game import Game
from games.records import export, reviews
from games.records.findings import Findings
from games.records.judging import Allowance, unjudged
from games.review import ReviewedDecision, SeatFigures, decision_document
from games.selectors import history, scoreboard, series
from games.selectors.events import EventDocument
from inbetween_api.http.fields import FormatQuery
from inbetween_api.http.json_types import Url
from inbetween_api.http.paging import Page, PageQuery, keyed_page, numbered_page
from inbetween_api.http.responses import Answer, download
from inbetween_api.http.schema import operation


class TurnsView(GameEndpoint):
    @operation("list_turns", "history", 200, parameters=[PageQuery])
    def get(self, request: Request, id: UUID) -> Answer[Page[SettledTurn]]:
        """The finished turns, oldest first."""
        size = self.query(PageQuery)["page_size"]
        return Answer(keyed_page(request, history.turns_of(self.game()), "number", size, history.turn_documents))


class LedgerView(GameEndpoint):
    @operation("list_ledger", "history", 200, parameters=[PageQuery])
    def get(self, request: Request, id: UUID) -> Answer[Page[history.TransferDocument]]:
        """Every transfer, oldest first. Summed, they give every pile and the pot."""
        size = self.query(PageQuery)["page_size"]
        return Answer(keyed_page(request, history.ledger_of(self.game()), "seq", size, history.ledger_documents))


class EventsView(GameEndpoint):
    @operation(
        "list_events",
        "live",
        200,
        parameters=[requests.EventsQuery],
    )
    def get(self, request: Request, id: UUID) -> Answer[Page[EventDocument]]:
        """The same events as the stream, for clients that poll."""
        query, game = self.query(requests.EventsQuery), self.game()
        history.require_to_have_happened(game, query.get("seen", ()))
        events = history.events_of(game).filter(seq__gt=query["after"])
        return Answer(keyed_page(request, events, "seq", query["page_size"], partial(history.event_documents, game)))


class ReplayView(GameEndpoint):
    @operation(
        "get_replay",
        "history",
        200,
        parameters=[requests.ReplayQuery],
        refusals=("not_playing",),
    )
    def get(self, request: Request, id: UUID) -> Answer[history.ReplayDocument]:
        """Piles, pot and cards seen as they stood after a turn."""
        return Answer(history.replay_document(self.game(), self.query(requests.ReplayQuery).get("turn")))


class ResultView(GameEndpoint):
    @operation("get_result", "history", 200, refusals=("not_finished",))
    def get(self, request: Request, id: UUID) -> Answer[scoreboard.Scoreboard]:
        """The table's `result`, with each seat's outcome, any tie-break, and the chips left in the pot."""
        return Answer(scoreboard.scoreboard(self.game()))


class SeriesView(GameEndpoint):
    @operation("get_series", "history", 200)
    def get(self, request: Request, id: UUID) -> Answer[series.SeriesDocument]:
        """This table and the matches that led to it by rematch, with each person's totals.

        A caller who did not come by invite gets only the matches that they may read.
        """
        return Answer(series.series_for(self.game(), self.viewer))


class ReviewedSeat(SeatFigures):
    """`antes_and_fees`, `skill`, `luck` and `pot_share` add up to `net`."""

    number: int
    name: str


class ReviewDocument(TypedDict):
    seats: list[ReviewedSeat]
    next: Url | None
    previous: Url | None
    results: list[ReviewedDecision]


class ReviewView(GameEndpoint):
    @operation("get_review", "history", 200, parameters=[PageQuery], refusals=("not_playing",))
    def get(self, request: Request, id: UUID) -> Answer[ReviewDocument]:
        """Each seat's luck and skill, and a page of finished decisions compared with the exact odds."""
        size, game = self.query(PageQuery)["page_size"], self.game()
        figures, page = (_stored_review if game.table.is_over and game.match else _review_so_far)(request, game, size)
        seats = [ReviewedSeat(number=seat.number, name=seat.name, **figures[seat.number]) for seat in game.seats]
        return Answer({"seats": seats, **page})


def _stored_review(request: Request, game: Game, size: int) -> tuple[list[SeatFigures], Page[ReviewedDecision]]:
    Allowance().judge(unjudged(Seat.objects.filter(table=game.table)))
    stored = SeatReview.objects.filter(seat__table=game.table).order_by("seat__number")
    seats = list(map(Findings, stored.values_list("findings", flat=True)))
    decisions = sorted((each for seat in seats for each in seat.unparsed_decisions()), key=itemgetter(0))
    page = numbered_page(request, decisions, size, lambda rows: [decision for _, decision in rows])
    return [seat.figures for seat in seats], page


def _review_so_far(request: Request, game: Game, size: int) -> tuple[list[SeatFigures], Page[ReviewedDecision]]:
    review = reviews.review_of(game)
    page = numbered_page(request, review.decisions, size, lambda rows: list(starmap(decision_document, rows)))
    return [review.seat_document(seat.number) for seat in game.seats], page


class ExportView(GameEndpoint):
    offers_csv = True

    @operation(
        "export_match",
        "history",
        also={200: export.ExportedMatch, (200, "text/csv"): OpenApiTypes.STR},
        parameters=[FormatQuery],
        refusals=("not_finished",),
    )
    def get(self, request: Request, id: UUID) -> HttpResponse:
        """A finished match as one file that `manage.py verify` checks, or its turns as CSV."""
        if self.wants_csv:
            return download(export.turns_csv(self.game()), f"match-{id}.csv")
        return download(export.match_file(self.game()), f"match-{id}.json")
