"""What happens in tournaments when an account is merged or erased, leaves a club, or has its card claimed.

The accounts and their tables are locked already. The tournaments are not: `locks` says why that is safe.
"""

from collections.abc import Collection
from typing import Any
from uuid import UUID

from django.db.models import Exists, F, OuterRef, Q, QuerySet

from accounts.models import User
from accounts.services import without_names
from clubs.selectors.members import role_of
from games.models import Seat
from games.services import keeping
from games.services.upkeep import erasing
from inbetween_api.problems import Problem
from inbetween_api.sentences import say
from live import notices
from tournaments.models import (
    MOST_REASON_LENGTH,
    OVER,
    STILL_IN,
    Entrant,
    EntrantStatus,
    HeatTable,
    Score,
    Tournament,
    TournamentNotice,
    Watcher,
)

_STRONGEST_FIRST = (EntrantStatus.ENTERED, EntrantStatus.ABSENT, EntrantStatus.REMOVED, EntrantStatus.WITHDRAWN)


def bring_guest_along(*, user: User, guest: User, **_: Any) -> None:
    _move(user, guest, Tournament.objects.all())


def give_place(*, club_id: UUID, user: User, former: User, **_: Any) -> None:
    tournaments = Tournament.objects.filter(club=club_id)
    theirs = Entrant.objects.filter(user=former, status__in=STILL_IN).values("tournament")
    # Someone who is out of the club is withdrawn, whatever their entry says.
    obstacles = [EntrantStatus.REMOVED, *(STILL_IN if role_of(club_id, user) else ())]
    own = Entrant.objects.filter(user=user, status__in=obstacles).values("tournament")
    if shared := tournaments.exclude(status__in=OVER).filter(id__in=theirs).filter(id__in=own).first():
        detail = say("You and this card's holder have both entered {name}. One must withdraw first.", name=shared.name)
        raise Problem("already_seated", detail)
    _move(user, former, tournaments)


def _move(user: User, former: User, tournaments: QuerySet[Tournament]) -> None:
    """Give the account all that was the other's. If both played in one heat, each keeps its own score."""
    same_heat = Score.objects.filter(
        user=user,
        heat_table__tournament=OuterRef("heat_table__tournament"),
        heat_table__heat=OuterRef("heat_table__heat"),
        heat_table__is_taken_back=False,
    )
    Score.objects.filter(~Exists(same_heat), user=former, heat_table__tournament__in=tournaments).update(user=user)
    entries = Entrant.objects.filter(tournament__in=tournaments)
    for entry in entries.filter(user=former):
        if own := entries.filter(tournament=entry.tournament_id, user=user).first():
            # Another account is no way back for one that was removed.
            is_weaker = _STRONGEST_FIRST.index(own.status) >= _STRONGEST_FIRST.index(entry.status)
            (own if is_weaker and own.status != EntrantStatus.REMOVED else entry).delete()
    entries.filter(user=former).update(user=user)
    entries.filter(plays_on=former).update(plays_on=user)
    entries.filter(user=user, plays_on=F("user")).update(plays_on=None)
    watching = Watcher.objects.filter(user=former, tournament__in=tournaments)
    watching.filter(tournament__in=Watcher.objects.filter(user=user).values("tournament")).delete()
    watching.update(user=user)
    tournaments.filter(creator=former).update(creator=user)


def record_removal(*, club_id: UUID, user: User, **_: Any) -> None:
    entries = Entrant.objects.filter(user=user, tournament__club=club_id).exclude(tournament__status__in=OVER)
    entries.update(status=EntrantStatus.REMOVED)


def take_device_away(*, club_id: UUID, user: User, **_: Any) -> None:
    """Someone who has left the club makes nobody's moves there."""
    clear_device(Entrant.objects.filter(tournament__club=club_id), user.id)


def clear_device(entries: QuerySet[Entrant], device_id: UUID) -> None:
    for entry in entries.filter(plays_on=device_id).select_related("tournament"):
        keeper = entry.tournament.keeper
        keeping.set_device(Seat.objects.filter(device=device_id, table__in_series__keeper=keeper), None)
        Entrant.objects.filter(id=entry.id).update(plays_on=None)
        if not entry.tournament.is_over:
            notices.send(TournamentNotice.ENTRY_CHANGED, keeper, {entry.user_id: None})


def wipe_names(*, user: User, names: Collection[str], **_: Any) -> None:
    replayed = HeatTable.objects.filter(scores__user=user, replay_reason__isnull=False)
    for table in replayed.select_for_update(of=["self"]).order_by("id"):
        table.replay_reason = without_names(names, str(table.replay_reason))[:MOST_REASON_LENGTH]
        table.save(update_fields=["replay_reason"])
    # A tournament's answers name its organiser, its leaders, and the people on the caller's device.
    erasing.wipe_from_answers(user, names, Q(about__in=Tournament.objects.values("id"), body__contains=str(user.id)))
