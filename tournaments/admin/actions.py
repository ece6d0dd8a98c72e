"""What staff can do to a tournament, which is what its organiser can."""

from uuid import UUID

from django import forms

from accounts.admin.actions import Action, Chosen, always
from games.admin import consequences
from games.admin.forms import Fields, house_rules_as_typed, rule_field
from games.engine.options import OPTIONS, PRESETS
from games.models.game import Game
from games.models.table import MOST_TABLE_NAME_LENGTH
from inbetween_api.http.fields import parse
from tournaments.api.requests import ReplayRequest, TournamentChange
from tournaments.models import MOST_REASON_LENGTH, HeatTable, Tournament
from tournaments.selectors.access import Checks, heat_would_count, latest_tables
from tournaments.selectors.tables import HeatTableDocument, shown_tables, table_documents
from tournaments.services import mending, organising

_RUN = "run_tournament"
_SETTINGS = ("heats", "turn_seconds", "break_seconds")
_AT_ITS_TABLES = {
    "abandon": "It is a tournament's, which scores it by the piles as they are, with the pot shared out. It counts in"
    " no other record. To have it played again, use “Replay a table” on the tournament's page instead.",
    "void": "It also leaves its tournament's standings, even if that is over, so its players have nothing for that"
    " heat. To have it played again, use “Replay a table” on the tournament's page instead.",
}


def _at_a_table(game: Game, action: str) -> str | None:
    heat_table = HeatTable.objects.filter(table=game.table).select_related("tournament").first()
    if heat_table and action == "resume" and heat_table.tournament.paused:
        return "Its tournament is paused, so the table will wait until that is resumed."
    return _AT_ITS_TABLES.get(action) if heat_table else None


consequences.in_apps.append(_at_a_table)


def _settings_fields(tournament: Tournament) -> Fields:
    fields: Fields = {name: forms.CharField(initial=getattr(tournament, name)) for name in _SETTINGS}
    fields["break_seconds"].required, fields["break_seconds"].help_text = False, "If empty, the organiser starts each."
    fields["final"] = forms.BooleanField(initial=tournament.final, required=False)
    for name in PRESETS[tournament.preset].defaults:
        fields[name] = rule_field(OPTIONS[name])
        fields[name].initial = house_rules_as_typed(tournament).get(name)
    return fields


def _read_settings(tournament: Tournament, typed: Chosen) -> Chosen:
    rules = {name: typed[name] or default for name, default in PRESETS[tournament.preset].defaults.items()}
    return parse(TournamentChange, {name: typed[name] for name in (*_SETTINGS, "final")} | {"rules": rules})


def _replayable(tournament: Tournament) -> list[HeatTableDocument]:
    tables = [] if Checks(tournament).why_not_replay() else list(shown_tables(tournament).order_by("number"))
    return [table for table in table_documents(tournament, tables) if table["can_be_replayed"]]


def _replay_fields(tournament: Tournament) -> Fields:
    choices = [
        (table["id"], f"Table {table['number']}: {', '.join(player['name'] for player in table['players'])}")
        for table in _replayable(tournament)
    ]
    return {
        "table_id": forms.TypedChoiceField(label="Table", choices=[("", ""), *choices], coerce=UUID),
        "told": forms.CharField(label="What everyone is told", max_length=MOST_REASON_LENGTH),
    }


def _of_resuming(tournament: Tournament) -> list[str]:
    if tournament.repeats_heat:
        return ["The latest heat is voided, and drawn and played again now, with nobody marked absent for missing it."]
    return ["The countdown and the clocks start afresh. A table that staff have paused stays paused."]


def _resume_fields(tournament: Tournament) -> Fields:
    keep = forms.BooleanField(label="Count the heat as it is instead", required=False)
    return {"keep_heat": keep} if tournament.repeats_heat and latest_tables(tournament).exists() else {}


def _fate_of_the_heat(tournament: Tournament) -> str:
    return {
        None: "The standings stay as they are.",
        True: "Tables still in play are closed, and scored as if their pots were shared. A replay that is still in its"
        " first round is voided.",
        False: "The latest heat does not count, since it is too short or too few came. Its tables are voided.",
    }[heat_would_count(tournament)]


ACTIONS: dict[str, Action[Tournament]] = {
    "rename": Action(
        "Rename",
        "rename_tournament",
        organising.rename_and_lock,
        always(
            "Its organiser cannot change the name again. The tables so far keep their names: rename those under Tables."
        ),
        "Renamed.",
        lambda tournament: {"name": forms.CharField(max_length=MOST_TABLE_NAME_LENGTH, initial=tournament.name)},
    ),
    "start": Action(
        "Start",
        _RUN,
        organising.start,
        always("The first heat is seated now, and its clocks start."),
        "Started.",
        applies_to=lambda tournament: not Checks(tournament).why_not_start(),
    ),
    "next-heat": Action(
        "Seat the next heat",
        _RUN,
        organising.next_heat,
        always("The break ends, and the next heat or the final is seated now."),
        "Seated the next heat.",
        applies_to=lambda tournament: not Checks(tournament).why_not_next_heat(),
    ),
    "pause": Action(
        "Pause",
        _RUN,
        mending.pause,
        always("The countdown and the clocks of all its tables stop, until someone resumes it."),
        "Paused.",
        applies_to=lambda tournament: not Checks(tournament).why_not_pause(),
    ),
    "resume": Action(
        "Resume",
        _RUN,
        mending.resume,
        _of_resuming,
        "Resumed.",
        _resume_fields,
        applies_to=lambda tournament: not Checks(tournament).why_not_resume(),
    ),
    "change": Action(
        "Change",
        _RUN,
        organising.change_tournament,
        always("It holds for the heats that are not yet seated. If none is then left, it finishes, unless paused."),
        "Changed the settings.",
        _settings_fields,
        _read_settings,
        applies_to=lambda tournament: not tournament.is_over,
    ),
    "replay": Action(
        "Replay a table",
        _RUN,
        mending.replay,
        always(
            "Its match is voided, and its players are seated again now. Any countdown stops. It works only once.",
            "Anyone who has since withdrawn, gone home or been removed is not seated, and loses the result.",
        ),
        "Replayed a table.",
        _replay_fields,
        lambda _, typed: {"table_id": typed["table_id"], **parse(ReplayRequest, {"reason": typed["told"]})},
        applies_to=_replayable,
    ),
    "end": Action(
        "End",
        _RUN,
        organising.end,
        lambda tournament: ["It finishes with no more heats.", _fate_of_the_heat(tournament)],
        "Ended.",
        lambda tournament: {
            "void_heat": forms.BooleanField(
                initial=heat_would_count(tournament) is False, required=False, widget=forms.HiddenInput
            )
        },
        applies_to=lambda tournament: not Checks(tournament).why_not_end(),
    ),
    "cancel": Action(
        "Cancel",
        _RUN,
        organising.cancel,
        lambda tournament: ["It is called off, which cannot be undone.", _fate_of_the_heat(tournament)],
        "Cancelled.",
        applies_to=lambda tournament: not tournament.is_over,
    ),
}
