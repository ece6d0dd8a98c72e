"""A tournament, its entrants and its tables, as the API shows them."""

from collections.abc import Iterable
from typing import Annotated
from uuid import UUID

from django.db.models import QuerySet
from typing_extensions import Doc, TypedDict

from accounts.models import User
from games.models import Seat, Status, storage
from games.selectors.snapshot import Pile, pile_fields
from live.selectors import latest_id_for
from tournaments.models import STILL_IN, Entrant, EntrantStatus, HeatTable, Tournament, TournamentStatus
from tournaments.selectors.access import Checks
from tournaments.selectors.shared import SharedTournament, shared_view
from tournaments.selectors.standings import TournamentStanding, standing_documents


class TournamentAbilities(TypedDict):
    enter: Annotated[bool, Doc("`POST entrants/` would enter the caller or bring them back. With no token, a guest.")]
    withdraw: bool
    start: bool
    next_heat: bool
    end: bool
    cancel: bool
    manage: Annotated[bool, Doc("Change it, remove entrants and let them back.")]


class TournamentDocument(SharedTournament):
    in_club: Annotated[bool, Doc("The caller is a member of its club.")]
    my_status: EntrantStatus | None
    my_table: Annotated[UUID | None, Doc("Where the caller is playing now.")]
    my_standing: Annotated[TournamentStanding | None, Doc("The caller's row of `standings/`.")]
    can: TournamentAbilities
    latest_notice: Annotated[
        int, Doc("Follow the caller's notices from after this id, and you miss none of their news.")
    ]


def tournament_document(tournament: Tournament, viewer: User | None, *, may_lag: bool = False) -> TournamentDocument:
    latest_notice = latest_id_for(viewer) if viewer else 0
    shared = shared_view(tournament, may_lag=may_lag)
    if shared.document["version"] > tournament.version:
        # The viewer's own fields must be no older than the version that the answer gives.
        tournament.refresh_from_db()
    checks = Checks(tournament, viewer)
    checks.entrant_count, place = shared.document["entrants"], shared.places.get(viewer.id) if viewer else None
    manages = not (checks.why_not_change() or checks.why_not_organise())
    is_playing = tournament.status == TournamentStatus.PLAYING and checks.my_status == EntrantStatus.ENTERED
    my_tables = open_seats(tournament, viewer.id).values_list("table", flat=True)[:1] if viewer and is_playing else ()
    return {
        **shared.document,
        "in_club": checks.club_role is not None,
        "my_status": checks.my_status,
        "my_table": next(iter(my_tables), None),
        "my_standing": standing_documents(tournament, [place])[0] if place else None,
        "can": {
            "enter": checks.my_status != EntrantStatus.ENTERED and not checks.why_not_enter(),
            "withdraw": checks.my_status in STILL_IN and not checks.why_not_change(),
            "start": manages and not checks.why_not_start(),
            "next_heat": manages and not checks.why_not_next_heat(),
            "end": manages and not checks.why_not_end(),
            "cancel": manages,
            "manage": manages,
        },
        "latest_notice": latest_notice,
    }


def open_seats(tournament: Tournament, user_id: UUID) -> QuerySet[Seat]:
    """There is at most one, unless the account has been merged with a guest who was playing in the same heat."""
    return Seat.objects.filter(user=user_id, outcome=None, has_left=False, table__in_series__keeper=tournament.keeper)


class EntrantDocument(TypedDict):
    user_id: UUID
    name: str
    status: Annotated[EntrantStatus, Doc("Someone `absent` missed a heat, and is not seated until they enter again.")]


def entrant_documents(entrants: Iterable[Entrant]) -> list[EntrantDocument]:
    return [
        {"user_id": each.user_id, "name": each.user.name, "status": EntrantStatus(each.status)} for each in entrants
    ]


class HeatPlayer(Pile):
    user_id: UUID | None
    name: str


class HeatTableDocument(TypedDict):
    id: Annotated[UUID, Doc("For `tables/{id}/`.")]
    heat: int
    is_final: bool
    number: int
    status: Status
    round: int
    players: list[HeatPlayer]


def latest_tables(tournament: Tournament) -> QuerySet[HeatTable]:
    return HeatTable.objects.filter(
        tournament=tournament, heat=tournament.heat, table__isnull=False, is_taken_back=False
    )


def table_documents(tournament: Tournament, heat_tables: list[HeatTable]) -> list[HeatTableDocument]:
    games = storage.load_games([each.table_id for each in heat_tables if each.table_id])
    return [
        {
            "id": game.table.id,
            "heat": heat_table.heat,
            "is_final": tournament.is_final(heat_table.heat),
            "number": heat_table.number,
            "status": Status(game.table.status),
            "round": game.table.round,
            "players": [
                {"user_id": seat.user_id, "name": seat.name, **pile_fields(player)}
                for seat, player in zip(game.seats, game.match.players if game.match else (), strict=True)
            ],
        }
        for heat_table, game in zip(heat_tables, games, strict=True)
    ]
