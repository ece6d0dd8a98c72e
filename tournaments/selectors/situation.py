"""Where someone stands in a tournament, and why."""

from typing import Literal

from tournaments.models import EntrantStatus, HeatOutcome, Score, TournamentStatus
from tournaments.selectors.access import Checks, latest_tables

Situation = Literal[
    "may_enter",
    "not_a_member",
    "full",
    "too_late",
    "waiting",
    "playing",
    "played",
    "sitting_out",
    "awaiting_final",
    "not_in_final",
    "finished",
    "awaiting_repeat",
    "missed_heat",
    "missed_final",
    "gone_home",
    "withdrawn",
    "removed",
]

_BY_REFUSAL: dict[str, Situation] = {"permission_denied": "not_a_member", "table_full": "full"}


def situation_of(checks: Checks, *, is_at_a_table: bool) -> Situation:
    tournament, status = checks.tournament, checks.my_status
    if status is None:
        refusal = checks.why_not_enter()
        return _BY_REFUSAL.get(refusal.code, "too_late") if refusal else "may_enter"
    if status in (EntrantStatus.REMOVED, EntrantStatus.WITHDRAWN):
        return "removed" if status == EntrantStatus.REMOVED else "withdrawn"
    if is_at_a_table:
        return "playing"
    if status == EntrantStatus.ABSENT and checks.entry.went_home:
        return "gone_home"
    is_in_a_heat = tournament.status == TournamentStatus.PLAYING
    is_the_final = tournament.is_final(tournament.heat) and not tournament.repeats_heat
    outcome = _latest_outcome(checks) if is_in_a_heat or is_the_final or tournament.repeats_heat else None
    if tournament.repeats_heat and outcome == HeatOutcome.NO_SHOW and status == EntrantStatus.ABSENT:
        return "awaiting_repeat"
    if is_the_final and outcome == HeatOutcome.NO_SHOW:
        return "missed_final"
    if status == EntrantStatus.ABSENT:
        return "missed_heat"
    if is_in_a_heat and not outcome and _is_being_seated(checks):
        return "waiting"
    if is_the_final and not outcome and latest_tables(tournament).exists():
        return "not_in_final"
    if is_in_a_heat:
        return "played" if outcome else "sitting_out"
    if not tournament.heats_left:
        return "finished"
    return "awaiting_final" if tournament.final and tournament.heats_left == 1 else "waiting"


def _latest_outcome(checks: Checks) -> str | None:
    scores = Score.objects.filter(heat_table__in=latest_tables(checks.tournament), user=checks.user)
    return scores.values_list("outcome", flat=True).first()


def _is_being_seated(checks: Checks) -> bool:
    unopened = latest_tables(checks.tournament).filter(table=None)
    return any(checks.entry.id in drawn for drawn in unopened.values_list("drawn", flat=True))
