"""Presets, the lobby, and a table's settings and start."""

import hashlib
from uuid import UUID

from django.http import HttpResponse, HttpResponseBase
from django.utils.cache import get_conditional_response
from rest_framework.request import Request

from accounts import limits
from games import policy
from games.api import requests
from games.api.presets import PresetDocument, preset_document
from games.api.views.base import GameEndpoint, MoveAnswer, TableDocument
from games.documents.guide import GuideDocument, guide_document
from games.engine.options import PRESETS
from games.models import Table, storage
from games.selectors.tables import games_awaiting, lobby
from games.services.lobby import matchmaking, rematches, tables
from inbetween_api.http.idempotent import idempotent
from inbetween_api.http.languages import translated
from inbetween_api.http.paging import Page, keyed_page, numbered_page
from inbetween_api.http.responses import Answer, no_content
from inbetween_api.http.schema import CONDITIONAL_GET, operation

_HOST_ONLY = ("not_host", "already_started")


class PresetsView(GameEndpoint):
    leads_to_a_move = True

    ignores_bad_tokens = True

    @operation("list_presets", "tables", 200)
    def get(self, request: Request) -> Answer[Page[PresetDocument]]:
        """Each preset with every option's default, range and meaning: enough to build a settings form."""
        presets = translated(list(map(preset_document, PRESETS.values())), self.language)
        return Answer({"next": None, "previous": None, "results": presets})


class TablesView(GameEndpoint):
    @operation("list_tables", "tables", 200, parameters=[requests.LobbyQuery])
    def get(self, request: Request) -> Answer[Page[TableDocument]]:
        """Public tables or the caller's own, newest first. With `my_turn`, those where it is the caller's turn."""
        query = self.query(requests.LobbyQuery)
        filters = {"status": query.get("status"), "preset": query.get("preset")}
        if query["my_turn"]:
            games = games_awaiting(self.user, **filters)
            return Answer(
                numbered_page(request, games, query["page_size"], lambda rows: list(map(self.table_document, rows)))
            )
        found = lobby(member=self.user if query["mine"] else None, **filters)
        return Answer(keyed_page(request, found, "-created_at", query["page_size"], self._documents))

    def _documents(self, page: list[Table]) -> list[TableDocument]:
        games = storage.load_games([table.id for table in page])
        return [self.table_document(game) for game in games if policy.may_read(game, self.viewer)]

    @operation(
        "create_table",
        "tables",
        201,
        body=requests.TableRequest,
        refusals=("too_many_tables",),
        example={"preset": "dashain", "rules": {"ante": 10}, "start": True},
    )
    @idempotent
    def post(self, request: Request) -> Answer[TableDocument]:
        """Create a table with the caller as host. `{"start": true}` starts a game against the computer at once."""
        body = self.body(requests.TableRequest)
        limits.NEW_TABLES.spend(self.user.id.hex)
        return self.table_response(tables.create_table(host=self.user, **body), 201)


class TableView(GameEndpoint):
    leads_to_a_move = True

    @operation("get_table", "tables", 200, also={304: None}, parameters=CONDITIONAL_GET)
    def get(self, request: Request, id: UUID) -> Answer[TableDocument] | HttpResponseBase:
        """The table, with an `ETag`. Send that back as `If-None-Match` to get 304 while nothing has changed."""
        response = Answer(self.table_document(self.game()))
        response["ETag"] = etag = f'"{hashlib.sha256(response.content).hexdigest()[:24]}-{self.language}"'
        response["Cache-Control"] = "private, no-cache"
        return get_conditional_response(request, etag=etag, response=response) or response

    @operation(
        "change_table",
        "tables",
        200,
        body=requests.TableRequest,
        refusals=(*_HOST_ONLY, "table_full", "not_seated", "removed", "too_many_tables"),
        example={"rules": {"rounds": 3}},
    )
    @idempotent
    def patch(self, request: Request, id: UUID) -> Answer[TableDocument]:
        """The host changes a waiting table. A new `preset` resets the rules; otherwise `rules` are merged."""
        return self.table_response(
            tables.change_settings(table_id=id, user=self.user, **self.body(requests.TableRequest))
        )

    @operation("cancel_table", "tables", 204, refusals=_HOST_ONLY)
    @idempotent
    def delete(self, request: Request, id: UUID) -> HttpResponse:
        """The host cancels a waiting table, which becomes `abandoned`."""
        tables.cancel_table(table_id=id, user=self.user)
        return no_content()


class GuideView(GameEndpoint):
    @operation("get_guide", "tables", 200)
    def get(self, request: Request, id: UUID) -> Answer[GuideDocument]:
        """How to play by this table's own rules, in a player's words, with Red Dog's pay table."""
        table = self.game().table
        return Answer(translated(guide_document(table.engine_rules(), table.turn_seconds), self.language))


class SeedsView(GameEndpoint):
    @operation(
        "add_seed",
        "tables",
        200,
        body=requests.SeedRequest,
        refusals=("not_seated", "already_started"),
        example={"client_seed": "tika"},
    )
    @idempotent
    def post(self, request: Request, id: UUID) -> Answer[TableDocument]:
        """Any member adds a seed to the shuffle while the table waits; up to three an account."""
        return self.table_response(tables.add_seed(table_id=id, user=self.user, **self.body(requests.SeedRequest)))


class StartView(GameEndpoint):
    @operation(
        "start_table",
        "tables",
        200,
        body=requests.StartRequest,
        refusals=(*_HOST_ONLY, "not_enough_players", "illegal_action"),
    )
    @idempotent
    def post(self, request: Request, id: UUID) -> Answer[MoveAnswer]:
        """Start the match. The host may do so, and so may any confirmed player while the host is unconfirmed.

        Without `fill_with_bots`, `rules.seats` shrinks to the seats taken.
        """
        return self.move_response(tables.start_table(table_id=id, user=self.user, **self.body(requests.StartRequest)))


class HurryHostView(GameEndpoint):
    @operation("hurry_host", "tables", 200, refusals=("not_seated", "already_started", "illegal_action"))
    @idempotent
    def post(self, request: Request, id: UUID) -> Answer[TableDocument]:
        """Give a waiting table's host two minutes to show that they are there. If they do not, the others may start."""
        self.body(requests.NoFields)
        return self.table_response(tables.hurry_host(table_id=id, user=self.user))


class QuickMatchView(GameEndpoint):
    @operation(
        "quick_match",
        "tables",
        200,
        201,
        body=requests.QuickMatchRequest,
        refusals=("too_many_tables",),
    )
    @idempotent
    def post(self, request: Request) -> Answer[TableDocument]:
        """A seat at a public table with standard rules, which starts when full or after 20 seconds.

        200 means that the caller was already waiting at this one.
        """
        body = self.body(requests.QuickMatchRequest)
        limits.NEW_TABLES.spend(self.user.id.hex)
        change, is_new = matchmaking.quick_match(user=self.user, **body)
        return self.table_response(change, 201 if is_new else 200)


class RematchView(GameEndpoint):
    @operation(
        "rematch",
        "tables",
        200,
        201,
        refusals=("not_seated", "removed", "not_finished", "table_full", "too_many_tables"),
    )
    @idempotent
    def post(self, request: Request, id: UUID) -> Answer[TableDocument]:
        """Create a waiting table with the same settings and seats and a new secret. Later callers get it with 200.

        It confirms the caller's seats. Called on an older table, it returns the newest of the series.
        """
        self.body(requests.NoFields)
        limits.NEW_TABLES.spend(self.user.id.hex)
        change, is_new = rematches.rematch(table_id=id, user=self.user)
        return self.table_response(change, 201 if is_new else 200)
