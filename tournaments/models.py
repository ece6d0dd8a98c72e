import uuid
from typing import Any

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.utils.crypto import salted_hmac

from accounts.searchable import Searchable
from clubs.models import KEEPER_PREFIX as CLUB_PREFIX
from clubs.models import Club
from games.engine.rules import with_added_options
from games.models import Table
from games.models.table import MOST_TABLE_NAME_LENGTH
from inbetween_api.db.models import InternalModel

KEEPER_PREFIX = "tournament:"
MOST_HEATS = 20
MOST_ENTRANTS = 2000
MOST_REASON_LENGTH = 200


class TournamentStatus(models.TextChoices):
    WAITING = "waiting"
    PLAYING = "playing"
    BREAK = "break"
    FINISHED = "finished"
    CANCELLED = "cancelled"


OVER = (TournamentStatus.FINISHED, TournamentStatus.CANCELLED)
UNDER_WAY = Q(status__in=("playing", "break"))


class Pause(models.TextChoices):
    ORGANISER = "organiser"
    TOO_FEW = "too_few"
    OUTAGE = "outage"
    RESTORED = "restored"


class EndedBy(models.TextChoices):
    ORGANISER = "organiser"
    STAFF = "staff"
    CLEAN_UP = "clean_up"


class Tournament(Searchable):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    name = models.CharField(max_length=MOST_TABLE_NAME_LENGTH)
    name_locked = models.BooleanField(default=False, help_text="If so, only staff can rename it.")
    club = models.ForeignKey(Club, models.PROTECT, null=True, related_name="+")
    creator = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="+")
    preset = models.CharField(max_length=20)
    rules = models.JSONField(help_text="Every option.")
    heats = models.SmallIntegerField()
    final = models.BooleanField()
    turn_seconds = models.IntegerField()
    break_seconds = models.IntegerField(null=True)
    starts_at = models.DateTimeField(null=True)

    status = models.CharField(max_length=10, choices=TournamentStatus, default=TournamentStatus.WAITING)
    heat = models.SmallIntegerField(default=0, help_text="The latest that was drawn, counting the final.")
    next_heat_at = models.DateTimeField(null=True)
    paused = models.CharField(max_length=10, choices=Pause, null=True)
    paused_at = models.DateTimeField(null=True)
    repeats_heat = models.BooleanField(default=False, db_default=False, help_text="Resuming plays the heat again.")
    kept_heat = models.PositiveSmallIntegerField(null=True, help_text="The latest to count although most missed it.")
    seen_at = models.DateTimeField("last seen by a server", null=True)
    finished_at = models.DateTimeField(null=True)
    ended_by = models.CharField(max_length=10, choices=EndedBy, null=True, help_text="Empty if it ran to its end.")
    has_old_ranking = models.BooleanField(
        default=False, db_default=False, help_text="It was over before no-shows and removals lowered a rank."
    )
    version = models.IntegerField(default=1, db_default=1, help_text="It rises with any change to what viewers see.")
    created_at = models.DateTimeField("created")

    class Meta:
        indexes = (
            models.Index(fields=["next_heat_at"], condition=Q(next_heat_at__isnull=False), name="tournament_due"),
            models.Index(fields=["status"], name="tournament_by_status"),
        )
        default_permissions = ("view",)
        permissions = (
            ("rename_tournament", "Can rename a tournament"),
            ("run_tournament", "Can start, advance, end or cancel a tournament"),
        )

    def __str__(self) -> str:
        return self.name

    @property
    def keeper(self) -> str:
        return f"{KEEPER_PREFIX}{self.id}"

    @property
    def scope(self) -> str:
        """Where its entrants have their names: see `clubs.selectors.names`."""
        return f"{CLUB_PREFIX}{self.club_id}" if self.club_id else self.keeper

    @property
    def watch_code(self) -> str:
        """The end of a club tournament's link. It changes with the club's key, which it does not reveal."""
        return self.watch_code_from(self.club.watch_key) if self.club else ""

    def watch_code_from(self, key: str) -> str:
        return salted_hmac(self.keeper, key).hexdigest()[:24]

    @property
    def is_over(self) -> bool:
        return self.status in OVER

    @property
    def heats_left(self) -> int:
        """How many are still to be seated, counting the final."""
        return 0 if self.is_over else self.heats + self.final - self.heat + self.repeats_heat

    def ordered_rules(self) -> dict[str, Any]:
        return with_added_options(self.preset, self.rules)

    def is_final(self, heat: int) -> bool:
        return heat > self.heats


class TournamentNotice(models.TextChoices):
    HEAT_SEATED = "heat_seated"
    HEAT_MISSED = "heat_missed"
    ENTRY_CHANGED = "entry_changed"
    RESCHEDULED = "tournament_rescheduled"
    PAUSED = "tournament_paused"
    ENDED = "tournament_ended"
    CANCELLED = "tournament_cancelled"


class EntrantStatus(models.TextChoices):
    ENTERED = "entered"
    ABSENT = "absent"
    WITHDRAWN = "withdrawn"
    REMOVED = "removed"


STILL_IN = (EntrantStatus.ENTERED, EntrantStatus.ABSENT)


class Entrant(InternalModel):
    tournament = models.ForeignKey(Tournament, models.PROTECT, db_index=False, related_name="+")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="+")
    status = models.CharField(max_length=10, choices=EntrantStatus)
    plays_on = models.ForeignKey(
        settings.AUTH_USER_MODEL, models.SET_NULL, null=True, related_name="+", help_text="Whose device they use."
    )
    went_home = models.BooleanField(default=False, db_default=False, help_text="If absent: not for missing a heat.")
    confirmed_at = models.DateTimeField(help_text="When they last entered, or said that they were back.")

    class Meta(InternalModel.Meta):
        constraints = (models.UniqueConstraint(fields=["tournament", "user"], name="one_entry_per_account"),)


class Watcher(InternalModel):
    """Someone who follows a tournament by its link."""

    tournament = models.ForeignKey(Tournament, models.PROTECT, db_index=False, related_name="+")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    club_code = models.CharField(max_length=20, blank=True, help_text="The club's watch_key, then.")

    class Meta(InternalModel.Meta):
        constraints = (models.UniqueConstraint(fields=["tournament", "user"], name="one_watcher_per_account"),)


class Interruption(models.TextChoices):
    """Why a tournament closed or voided one of its tables."""

    ALL_AWAY = "all_away"
    ENDED = "ended"
    CANCELLED = "cancelled"
    REPLAYED = "replayed"
    HEAT_REPEATED = "heat_repeated"


class HeatTable(InternalModel):
    """One table of a heat. It is drawn with the rest of its heat, then opened, and scored once its match is over."""

    tournament = models.ForeignKey(Tournament, models.PROTECT, related_name="+")
    heat = models.SmallIntegerField()
    number = models.SmallIntegerField()
    drawn = models.JSONField(help_text="The ids of its entrants, in the order of play.")
    table = models.OneToOneField(Table, models.PROTECT, null=True, related_name="+")
    is_scored = models.BooleanField(default=False)
    is_taken_back = models.BooleanField(default=False, db_default=False, help_text="It does not count.")
    interruption = models.CharField(max_length=20, choices=Interruption, null=True)
    is_paused = models.BooleanField(default=False, db_default=False, help_text="By the tournament, and not by staff.")
    replaces = models.OneToOneField("self", models.PROTECT, null=True, related_name="+")
    replay_reason = models.CharField(max_length=MOST_REASON_LENGTH, null=True, help_text="Why it was played again.")

    class Meta(InternalModel.Meta):
        constraints = (
            models.UniqueConstraint(
                fields=["tournament", "heat", "number"], condition=Q(is_taken_back=False), name="one_draw_per_heat"
            ),
        )
        indexes = (models.Index(fields=["tournament"], condition=Q(is_scored=False), name="heat_table_unscored"),)


class HeatOutcome(models.TextChoices):
    PLAYING = "playing"
    PLAYED = "played"
    NO_SHOW = "no_show"
    LEFT = "left"
    VOIDED = "voided"
    """Never stored: the table says whether it is voided."""


class Score(InternalModel):
    """One person's result at one table."""

    heat_table = models.ForeignKey(HeatTable, models.PROTECT, related_name="scores")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="+")
    seat = models.SmallIntegerField()
    outcome = models.CharField(max_length=10, choices=HeatOutcome, default=HeatOutcome.PLAYING)
    points = models.FloatField(null=True)
    net_chips = models.BigIntegerField(null=True)
