"""What a restore does to tournaments. `games` has closed the unfinished tables by then."""

from typing import Any

from django.db.models import Q
from django.utils import timezone

from tournaments.models import UNDER_WAY, Interruption, Pause, Tournament, TournamentStatus
from tournaments.selectors.access import latest_tables
from tournaments.services import heats, running
from tournaments.services.locks import changing_tournament


def halt_tournaments(*, keep_playing: bool, **_: Any) -> str | None:
    """Nobody is in the room now, so no heat may be seated until its organiser says so."""
    if keep_playing:
        return None
    ids = list(Tournament.objects.filter(UNDER_WAY | Q(next_heat_at__lte=timezone.now())).values_list("id", flat=True))
    for tournament_id in ids:
        with changing_tournament(tournament_id) as tournament:
            if not tournament.repeats_heat:
                heats.pause(tournament, Pause.RESTORED)
            if tournament.status == TournamentStatus.PLAYING:
                # Its finished tables too, so that everyone plays the heat once.
                heats.take_back(tournament, latest_tables(tournament), Interruption.HEAT_REPEATED)
                tournament.status, tournament.repeats_heat = TournamentStatus.BREAK, True
                running.attend_to_tables_afterwards(tournament)
    return f"Tournaments that are paused until their organisers resume them: {len(ids)}." if ids else None
