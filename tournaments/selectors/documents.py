"""A tournament and its entrants, as the API shows them."""

from collections.abc import Sequence
from typing import Annotated
from uuid import UUID

from django.db.models import Q, QuerySet
from typing_extensions import Doc, TypedDict

from accounts.models import User
from clubs.selectors.names import names_in
from games.models import Seat
from games.models.seat import playable_by
from games.selectors.tables import games_awaiting
from tournaments.models import STILL_IN, Entrant, EntrantStatus, Tournament, TournamentStatus
from tournaments.selectors.access import Checks, entrants_of, heat_would_count
from tournaments.selectors.shared import SharedTournament, shared_view
from tournaments.selectors.situation import Situation, situation_of
from tournaments.selectors.standings import TournamentStanding, standing_documents


class EntrantDocument(TypedDict):
    user_id: UUID
    name: Annotated[str, Doc("With a number after it, if someone else had it first.")]
    status: Annotated[EntrantStatus, Doc("Someone `absent` missed a heat or went home, and is not seated.")]
    plays_on: Annotated[UUID | None, Doc("The member whose device may make their moves.")]
    plays_on_name: str | None


def entrant_documents(tournament: Tournament, entrants: Sequence[Entrant]) -> list[EntrantDocument]:
    names = names_in(
        tournament.scope, (each for entrant in entrants for each in (entrant.user_id, entrant.plays_on_id))
    )
    return [
        {
            "user_id": each.user_id,
            "name": names[each.user_id],
            "status": EntrantStatus(each.status),
            "plays_on": each.plays_on_id,
            "plays_on_name": names[each.plays_on_id] if each.plays_on_id else None,
        }
        for each in entrants
    ]


class TournamentAbilities(TypedDict):
    enter: Annotated[bool, Doc("`POST entrants/` would enter the caller or bring them back. With no token, a guest.")]
    withdraw: bool
    start: bool
    next_heat: bool
    pause: bool
    resume: bool
    replay: Annotated[bool, Doc("Any table of the latest heat that has `can_be_replayed`.")]
    end: bool
    cancel: bool
    manage: Annotated[bool, Doc("Change it, remove entrants and let them back.")]


class TournamentDocument(SharedTournament):
    in_club: Annotated[bool, Doc("The caller is a member of its club.")]
    my_status: EntrantStatus | None
    my_situation: Annotated[Situation, Doc("Where the caller stands, and why. The manual explains each.")]
    my_table: Annotated[UUID | None, Doc("The first of `my_tables`.")]
    my_tables: Annotated[list[UUID], Doc("Where the caller's device is playing now, the most urgent first.")]
    shared_entries: Annotated[
        list[EntrantDocument], Doc("Those who play on the caller's device, and the caller if they play on another's.")
    ]
    my_standing: Annotated[TournamentStanding | None, Doc("The caller's row of `standings/`.")]
    can: TournamentAbilities
    heat_would_count: Annotated[
        bool | None, Doc("For an organiser: whether `end/` would now count the heat that it cut short, if any.")
    ]
    latest_notice: Annotated[
        int, Doc("Follow the caller's notices from after this id, and you miss none of their news.")
    ]


def tournament_document(
    tournament: Tournament, viewer: User | None, latest_notice: int, *, may_lag: bool = False
) -> TournamentDocument:
    """Read the viewer's `latest_notice` before the tournament, or news between the two reads would be in neither."""
    shared = shared_view(tournament, may_lag=may_lag)
    if shared.document["version"] > tournament.version:
        # The viewer's own fields must be no older than the version that the answer gives.
        tournament.refresh_from_db()
    checks = Checks(tournament, viewer)
    checks.entrant_count, place = shared.document["entrants"], shared.places.get(viewer.id) if viewer else None
    organises = not checks.why_not_organise()
    manages = organises and not tournament.is_over
    my_tables = _tables_of(tournament, viewer) if viewer and tournament.status == TournamentStatus.PLAYING else []
    sharing = Q(plays_on=viewer) | Q(user=viewer, plays_on__isnull=False)
    sharers = list(entrants_of(tournament, *STILL_IN).filter(sharing)) if viewer and tournament.club_id else []
    is_at_a_table = bool(viewer and my_tables and (not sharers or open_seats(tournament, viewer.id).exists()))
    return {
        **shared.document,
        "in_club": checks.club_role is not None,
        "my_status": checks.my_status,
        "my_situation": situation_of(checks, is_at_a_table=is_at_a_table),
        "my_table": next(iter(my_tables), None),
        "my_tables": my_tables,
        "shared_entries": entrant_documents(tournament, sharers),
        "my_standing": standing_documents(tournament, [place])[0] if place else None,
        "can": {
            "enter": checks.my_status != EntrantStatus.ENTERED and not checks.why_not_enter(),
            "withdraw": checks.my_status in STILL_IN and not checks.why_not_change(),
            "start": manages and not checks.why_not_start(),
            "next_heat": manages and not checks.why_not_next_heat(),
            "pause": manages and not checks.why_not_pause(),
            "resume": manages and not checks.why_not_resume(),
            "replay": organises and not checks.why_not_replay(),
            "end": manages and not checks.why_not_end(),
            "cancel": manages,
            "manage": manages,
        },
        "heat_would_count": heat_would_count(tournament) if manages else None,
        "latest_notice": latest_notice,
    }


def _tables_of(tournament: Tournament, device: User) -> list[UUID]:
    seats = Seat.objects.filter(playable_by(device), has_left=False, table__in_series__keeper=tournament.keeper)
    table_ids = list(dict.fromkeys(seats.order_by("id").values_list("table", flat=True)))
    awaiting = [game.table.id for game in games_awaiting(device)] if len(table_ids) > 1 else []
    return [each for each in dict.fromkeys([*awaiting, *table_ids]) if each in table_ids]


def open_seats(tournament: Tournament, user_id: UUID) -> QuerySet[Seat]:
    """There is at most one, unless the account has been merged with a guest who was playing in the same heat."""
    return Seat.objects.filter(user=user_id, outcome=None, has_left=False, table__in_series__keeper=tournament.keeper)
