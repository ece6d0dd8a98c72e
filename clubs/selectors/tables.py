"""A club's tables, who may come to them, and their matches."""

from collections.abc import Iterable
from datetime import datetime
from typing import Annotated
from uuid import UUID
from zoneinfo import ZoneInfo

from django.db.models import Exists, OuterRef, Q, QuerySet
from typing_extensions import Doc

from accounts.models import User
from clubs.models import KEEPER_PREFIX, Club, ClubSeries, OffRulesMatch
from clubs.selectors.members import current_members
from clubs.selectors.names import names_in
from games import policy
from games.models import Seat, Table, storage
from games.models.game import Game
from games.records import standings
from games.selectors import rating
from games.selectors.filters import started_between
from games.selectors.series import SeriesMatch, match_document

Place = tuple[datetime | None, UUID]
"""A match's start and id, which order the history."""


class MembersOnly(policy.Rule):
    """A club's own tables are open to all its members and to nobody else, whatever their visibility."""

    def may_read(self, game: Game, user: User | None) -> bool | None:
        if not game.series.keeper.startswith(KEEPER_PREFIX):
            return None
        is_member = Exists(current_members().filter(club=OuterRef("club"), user=user))
        # With no row, the label is that of a site's own app.
        return ClubSeries.objects.filter(series=game.series).values_list(is_member, flat=True).first()

    may_sit = may_read

    def name_for(self, game: Game, user: User) -> str | None:
        if not game.series.keeper.startswith(KEEPER_PREFIX):
            return None
        name = names_in(game.series.keeper, [user.id])[user.id]
        return None if name == user.name else name


def all_tables(club_id: UUID) -> QuerySet[Table]:
    """Its own, and those of its tournaments."""
    return Table.objects.filter(in_series__in=ClubSeries.objects.filter(club=club_id).values("series"))


def at_its_tables(club_id: UUID) -> Q:
    return Q(table__in_series__in=ClubSeries.objects.filter(club=club_id).values("series"))


def own_tables(club: Club) -> QuerySet[Table]:
    return Table.objects.filter(in_series__keeper=club.keeper).only("id", "created_at")


def matches(club: Club, since: datetime | None = None, until: datetime | None = None) -> QuerySet[Table]:
    dates = started_between(ZoneInfo(club.time_zone), since, until)
    return all_tables(club.id).filter(dates, started_at__isnull=False).only("id", "started_at")


def has_rules_of(club: Club, table: Table) -> bool:
    return table.preset == club.preset and rating.has_rules(table, club.ordered_rules())


def counted_seats(tables: Iterable[Table]) -> QuerySet[Seat]:
    is_off_rules = Exists(OffRulesMatch.objects.filter(table=OuterRef("table")))
    return standings.counted(Seat.objects.filter(~is_off_rules, table__in=tables))


class ClubMatch(SeriesMatch):
    counts: Annotated[bool, Doc("It is in the club's leaderboard.")]
    why_not_counted: Annotated[
        str | None,
        Doc("`house_rules`, `voided`, `scripted`, `shared_device`, `abandoned`, `not_over`, `no_show`, `no_players`."),
    ]
    interruption: Annotated[str | None, Doc("Of a tournament's table: see `tournaments/{id}/tables/`.")]
    winners: Annotated[list[int], Doc("As the club counts it. Unlike in `result`, a no-show is never among them.")]


def match_documents(tables: list[Table]) -> list[ClubMatch]:
    counted = set(counted_seats(tables).values_list("table", flat=True))
    off_rules = set(OffRulesMatch.objects.filter(table__in=tables).values_list("table", flat=True))
    interruptions = dict(ClubSeries.objects.filter(series__tables__in=tables).values_list("series", "interruption"))

    def document(game: Game) -> ClubMatch:
        why_not = "house_rules" if game.table.id in off_rules else _why_not_counted(game)
        counts = game.table.id in counted
        return {
            **match_document(game),
            "counts": counts,
            "why_not_counted": None if counts else why_not,
            "interruption": interruptions[game.series.id],
            "winners": [seat.number for seat in game.seats if seat.outcome in ("win", "draw")],
        }

    return list(map(document, storage.load_games([table.id for table in tables])))


def _why_not_counted(game: Game) -> str:
    is_the_clubs_own = game.series.keeper.startswith(KEEPER_PREFIX)
    return rating.why_not_counted(game, by_its_app=True) or ("no_players" if is_the_clubs_own else "no_show")


def matches_after(tables: QuerySet[Table], place: Place | None, most: int) -> list[tuple[Place, ClubMatch]]:
    """Latest first."""
    older = Q(started_at__lt=place[0]) | Q(started_at=place[0], id__lt=place[1]) if place else Q()
    found = match_documents(list(tables.filter(older).order_by("-started_at", "-id")[:most]))
    return [((match["started_at"], match["id"]), match) for match in found]
