"""A club's tables, who may come to them, and their matches."""

from datetime import datetime
from uuid import UUID

from django.db.models import Exists, OuterRef, Q, QuerySet

from accounts.models import User
from clubs.models import KEEPER_PREFIX, Club, ClubSeries
from clubs.selectors.members import current_members
from games import policy
from games.models import Table, storage
from games.models.game import Game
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


def all_tables(club_id: UUID) -> QuerySet[Table]:
    """Its own, and those of its tournaments."""
    return Table.objects.filter(in_series__in=ClubSeries.objects.filter(club=club_id).values("series"))


def own_tables(club: Club) -> QuerySet[Table]:
    return Table.objects.filter(in_series__keeper=club.keeper).only("id", "created_at")


def matches(club_id: UUID) -> QuerySet[Table]:
    return all_tables(club_id).filter(started_at__isnull=False).only("id", "started_at")


class ClubMatch(SeriesMatch):
    pass


def match_documents(tables: list[Table]) -> list[ClubMatch]:
    return list(map(match_document, storage.load_games([table.id for table in tables])))


def matches_after(club_id: UUID, place: Place | None, most: int) -> list[tuple[Place, ClubMatch]]:
    """Latest first."""
    older = Q(started_at__lt=place[0]) | Q(started_at=place[0], id__lt=place[1]) if place else Q()
    found = match_documents(list(matches(club_id).filter(older).order_by("-started_at", "-id")[:most]))
    return [((match["started_at"], match["id"]), match) for match in found]
