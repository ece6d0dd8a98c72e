"""Opening a club's tables, and closing them to someone who is no longer a member."""

from typing import Any, Unpack
from uuid import UUID

from accounts.models import User
from accounts.services import lock_account
from clubs.models import KEEPER_PREFIX, Club, ClubNotice, ClubSeries, OffRulesMatch
from clubs.selectors.members import members_of, visible_club
from clubs.selectors.tables import has_rules_of, own_tables
from clubs.signals import member_left
from games.models import Departure, NoticeType, Status
from games.models.game import Game
from games.selectors.access import require_may_create
from games.selectors.tables import open_table_ids
from games.services import keeping
from games.services.change import Change, changing
from games.services.lobby import seating
from games.services.lobby.quota import require_room_for_a_table
from games.services.lobby.tables import Settings
from inbetween_api.db import transactions
from live import access, notices


def create_table(
    *, club_id: UUID, host: User, sit: bool = True, start: bool = False, **settings: Unpack[Settings]
) -> Change:
    with transactions.write_transaction():
        lock_account(host)
        club = visible_club(club_id, host)
        require_may_create(host)
        require_room_for_a_table(host)
        settings.update({"preset": club.preset, "rules": club.ordered_rules()})
        change = keeping.create_table(
            keeper=club.keeper,
            host=host,
            players=[host] if sit else [],
            invites_open=True,
            rematches_open=True,
            start=start,
            **settings,
        )
        ClubSeries.objects.create(series=change.game.series, club=club)
        others = members_of(club_id).exclude(user=host).values_list("user", flat=True)
        notices.send(ClubNotice.TABLE_OPENED, club.keeper, dict.fromkeys(others, change.table.id))
    return change


def note_other_rules(*, game: Game, **_: Any) -> None:
    """As a match starts. The club may change its rules later, which must not change what counted."""
    if game.series.keeper.startswith(KEEPER_PREFIX):
        link = ClubSeries.objects.filter(series=game.series).select_related("club").first()
        if link and game.series.keeper == link.club.keeper and not has_rules_of(link.club, game.table):
            OffRulesMatch.objects.create(table_id=game.table.id)


def shut_out(club: Club, user: User, *, was_removed: bool) -> None:
    """Free their seats at waiting tables, which must be locked. A match in play is theirs to finish."""
    waiting = own_tables(club).filter(id__in=open_table_ids(user), status=Status.WAITING)
    for table_id in waiting.values_list("id", flat=True):
        with changing(table_id) as change:
            if was_removed:
                change.journal.notify(NoticeType.REMOVED, user.id, reason=Departure.REMOVED)
                for seat in change.game.seats_held_by(user.id):
                    seat.was_removed = True
            seating.depart(change, user.id)
    member_left.send(Club, club_id=club.id, user=user)
    access.check_streams_of([user.id])
