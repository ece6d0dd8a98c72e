import uuid

from django.conf import settings
from django.db import models
from django.db.models import Q
from django.utils.crypto import salted_hmac

from accounts.searchable import Searchable
from clubs.models import KEEPER_PREFIX as CLUB_PREFIX
from clubs.models import Club
from games.models import Table
from games.models.table import MOST_TABLE_NAME_LENGTH
from inbetween_api.db.models import InternalModel

KEEPER_PREFIX = "tournament:"
MOST_HEATS = 20
MOST_ENTRANTS = 2000


class TournamentStatus(models.TextChoices):
    WAITING = "waiting"
    PLAYING = "playing"
    BREAK = "break"
    FINISHED = "finished"
    CANCELLED = "cancelled"


OVER = (TournamentStatus.FINISHED, TournamentStatus.CANCELLED)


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
    version = models.IntegerField(default=1, db_default=1, help_text="It rises with any change to what viewers see.")
    created_at = models.DateTimeField("created")

    class Meta:
        indexes = (
            models.Index(fields=["next_heat_at"], condition=Q(next_heat_at__isnull=False), name="tournament_due"),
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
        return salted_hmac(self.keeper, self.club.watch_key).hexdigest()[:24] if self.club else ""

    @property
    def is_over(self) -> bool:
        return self.status in OVER

    def is_final(self, heat: int) -> bool:
        return heat > self.heats


class TournamentNotice(models.TextChoices):
    HEAT_SEATED = "heat_seated"
    HEAT_MISSED = "heat_missed"
    ENTRY_CHANGED = "entry_changed"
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


class HeatTable(InternalModel):
    """One table of a heat. It is drawn with the rest of its heat, then opened, and scored once its match is over."""

    tournament = models.ForeignKey(Tournament, models.PROTECT, related_name="+")
    heat = models.SmallIntegerField()
    number = models.SmallIntegerField()
    drawn = models.JSONField(help_text="The ids of its entrants, in the order of play.")
    table = models.OneToOneField(Table, models.PROTECT, null=True, related_name="+")
    is_scored = models.BooleanField(default=False)
    is_taken_back = models.BooleanField(default=False, db_default=False, help_text="Voided, to be played again.")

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
    """Never stored: the table says whether staff have voided it."""


class Score(InternalModel):
    """One person's result at one table."""

    heat_table = models.ForeignKey(HeatTable, models.PROTECT, related_name="scores")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="+")
    seat = models.SmallIntegerField()
    outcome = models.CharField(max_length=10, choices=HeatOutcome, default=HeatOutcome.PLAYING)
    points = models.FloatField(null=True)
    net_chips = models.BigIntegerField(null=True)
