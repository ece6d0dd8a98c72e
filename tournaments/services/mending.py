"""An organiser pauses a tournament, resumes it, or has one table played again. Staff do the same with no `user`."""

from uuid import UUID

from django.utils import timezone

from accounts.models import User
from inbetween_api.problems import Problem, invalid
from inbetween_api.sentences import say
from tournaments.models import EntrantStatus, HeatTable, Interruption, Pause, TournamentStatus
from tournaments.selectors.access import Checks, entrants_of, has_enough_for_a_heat, latest_tables, refuse
from tournaments.selectors.tables import find_table, why_not_replay_table
from tournaments.services import heats
from tournaments.services.running import organising_tables


def pause(*, tournament_id: UUID, user: User | None) -> None:
    with organising_tables(tournament_id, user, Checks.why_not_pause) as tournament:
        heats.pause(tournament, Pause.ORGANISER)


def resume(*, tournament_id: UUID, user: User | None, keep_heat: bool = False) -> None:
    with organising_tables(tournament_id, user, Checks.why_not_resume) as tournament:
        if keep_heat and tournament.repeats_heat and not latest_tables(tournament).exists():
            raise invalid({"keep_heat": say("A restore has voided that heat, so it can only be played again.")})
        repeats = tournament.repeats_heat and not keep_heat
        if tournament.repeats_heat and keep_heat:
            tournament.kept_heat = tournament.heat
        tournament.paused = tournament.paused_at = None
        tournament.repeats_heat, tournament.seen_at = False, timezone.now()
        if repeats:
            heats.take_back(tournament, latest_tables(tournament), Interruption.HEAT_REPEATED)
            tournament.heat -= 1
        if repeats and has_enough_for_a_heat(tournament):
            heats.draw_next_heat(tournament)
        elif tournament.status == TournamentStatus.BREAK:
            heats.begin_break(tournament)
        elif tournament.status == TournamentStatus.WAITING:
            tournament.next_heat_at = tournament.starts_at


def replay(*, tournament_id: UUID, user: User | None, table_id: UUID, reason: str) -> None:
    """Those of its players who have since withdrawn, gone home or been removed are not seated."""
    with organising_tables(tournament_id, user, Checks.why_not_replay) as tournament:
        old = find_table(tournament, table_id)
        refuse(why_not_replay_table(tournament, old))
        HeatTable.objects.filter(id=old.id).update(replay_reason=reason)
        heats.take_back(tournament, HeatTable.objects.filter(id=old.id), Interruption.REPLAYED)
        players = list(old.scores.order_by("seat").values_list("user", flat=True))
        present = dict(
            entrants_of(tournament, EntrantStatus.ENTERED).filter(user__in=players).values_list("user", "id")
        )
        if len(present) < 2:
            raise Problem("not_enough_players", say("Fewer than two of that table's players are still present."))
        drawn = [present[each] for each in players if each in present]
        HeatTable.objects.create(tournament=tournament, heat=old.heat, number=old.number, drawn=drawn, replaces=old)
        tournament.status, tournament.seen_at = TournamentStatus.PLAYING, timezone.now()
        tournament.next_heat_at = tournament.finished_at = None
