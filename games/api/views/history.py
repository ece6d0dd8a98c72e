"""What happened at a table."""

from functools import partial
from uuid import UUID

from django.http import HttpResponse
from drf_spectacular.types import OpenApiTypes
from rest_framework.request import Request

from games.api import event_shapes, history_shapes, requests, shapes
from games.api.views.base import GameEndpoint
from games.documents.review import decision_document
from games.selectors import export, history
from inbetween_api.http.paging import PageQuery, numbered_page, paged_response
from inbetween_api.http.responses import download, json_response
from inbetween_api.http.schema import operation, page_shape


class TurnsView(GameEndpoint):
    @operation("list_turns", "history", {200: page_shape("Turn", shapes.Turn)}, parameters=[PageQuery])
    def get(self, request: Request, id: UUID) -> HttpResponse:
        """The finished turns, oldest first."""
        size = self.query(PageQuery)["page_size"]
        return paged_response(request, history.turns_of(self.game()), "number", size, history.turn_documents)


class LedgerView(GameEndpoint):
    @operation("list_ledger", "history", {200: page_shape("Transfer", shapes.Transfer)}, parameters=[PageQuery])
    def get(self, request: Request, id: UUID) -> HttpResponse:
        """Every transfer, oldest first. Summed, they give every pile and the pot."""
        size = self.query(PageQuery)["page_size"]
        return paged_response(request, history.ledger_of(self.game()), "seq", size, history.ledger_documents)


class EventsView(GameEndpoint):
    @operation(
        "list_events",
        "live",
        {200: page_shape("Event", event_shapes.events(many=True))},
        parameters=[requests.EventsQuery],
    )
    def get(self, request: Request, id: UUID) -> HttpResponse:
        """The same events as the stream, for clients that poll."""
        query, game = self.query(requests.EventsQuery), self.game()
        events = history.events_of(game).filter(seq__gt=query["after"])
        return paged_response(request, events, "seq", query["page_size"], partial(history.event_documents, game))


class ReplayView(GameEndpoint):
    @operation(
        "get_replay",
        "history",
        {200: history_shapes.Replay},
        parameters=[requests.ReplayQuery],
        refusals=("not_playing",),
    )
    def get(self, request: Request, id: UUID) -> HttpResponse:
        """Piles, pot and cards seen as they stood after a turn."""
        return json_response(history.replay_document(self.game(), self.query(requests.ReplayQuery).get("turn")))


class ReviewView(GameEndpoint):
    @operation("get_review", "history", {200: history_shapes.Review}, parameters=[PageQuery], refusals=("not_playing",))
    def get(self, request: Request, id: UUID) -> HttpResponse:
        """Each seat's luck and skill and, paged, each finished decision against the exact odds."""
        size, game = self.query(PageQuery)["page_size"], self.game()
        review = history.review_of(game)
        seats = [{"number": seat.number, "name": seat.name, **review.seat_document(seat.number)} for seat in game.seats]
        page = numbered_page(request, review.decisions, size, lambda _, decided: decision_document(*decided))
        return json_response({"seats": seats, **page})


class ExportView(GameEndpoint):
    def media_types(self) -> tuple[str, ...]:
        return (*super().media_types(), "text/csv")

    @operation(
        "export_match",
        "history",
        {200: history_shapes.ExportedMatch, (200, "text/csv"): OpenApiTypes.STR},
        parameters=[requests.ExportQuery],
        refusals=("not_finished",),
    )
    def get(self, request: Request, id: UUID) -> HttpResponse:
        """A finished match as one file that `manage.py verify` checks, or its turns as CSV."""
        if self.query(requests.ExportQuery)["format"] == "csv":
            return download(export.turns_csv(self.game()), f"match-{id}.csv")
        return download(export.match_file(self.game()), f"match-{id}.json")
