"""What a restore does to tournaments. `games` has closed the unfinished tables by then."""

from typing import Any

from django.db.models import Q
from django.utils import timezone

from games.services import operations
from tournaments.models import HeatTable, Tournament, TournamentStatus
from tournaments.services.locks import changing_tournament


def halt_tournaments(*, keep_playing: bool, **_: Any) -> str | None:
    """Nobody is in the room now, so no heat may be seated until its organiser says so."""
    if keep_playing:
        return None
    under_way = Q(status__in=(TournamentStatus.PLAYING, TournamentStatus.BREAK)) | Q(next_heat_at__lte=timezone.now())
    ids = list(Tournament.objects.filter(under_way).values_list("id", flat=True))
    for tournament_id in ids:
        with changing_tournament(tournament_id) as tournament:
            tournament.next_heat_at = None
            if tournament.status == TournamentStatus.WAITING:
                tournament.starts_at = None
            elif tournament.status == TournamentStatus.PLAYING:
                _take_back_heat(tournament)
    return f"Tournaments that now wait for their organisers: {len(ids)}." if ids else None


def _take_back_heat(tournament: Tournament) -> None:
    """Its finished tables are voided too, so that everyone plays the heat once."""
    heat_tables = HeatTable.objects.filter(tournament=tournament, heat=tournament.heat, is_taken_back=False)
    heat_tables.filter(table=None).delete()
    for table_id in heat_tables.filter(table__voided_at=None).values_list("table", flat=True):
        operations.void(table_id=table_id)
    heat_tables.update(is_scored=True, is_taken_back=True)
    tournament.status, tournament.heat = TournamentStatus.BREAK, tournament.heat - 1
