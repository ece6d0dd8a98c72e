import secrets
import uuid
from datetime import datetime
from typing import Any

from django.conf import settings
from django.db import models
from django.db.models import Q

from accounts.searchable import Searchable
from games.engine.options import PRESETS
from games.engine.rules import RULES_VERSION, Rules, with_added_options
from games.engine.shuffle import SECRET_BYTES, Shoe
from games.models.series import Series
from inbetween_api.db.models import InternalModel

# No 0, O, 1, I or L, which are misread when a code is passed on by hand.
_INVITE_ALPHABET = "23456789ABCDEFGHJKMNPQRSTUVWXYZ"
INVITE_LENGTH = 8
MOST_TABLE_NAME_LENGTH = 60
VISIBILITIES = ("private", "public")


class Status(models.TextChoices):
    WAITING = "waiting"
    PLAYING = "playing"
    PAUSED = "paused"
    FINISHED = "finished"
    ABANDONED = "abandoned"


OPEN_STATUSES = ("waiting", "playing", "paused")


class NoticeType(models.TextChoices):
    YOUR_TURN = "your_turn"
    MATCH_STARTED = "match_started"
    MATCH_ENDED = "match_ended"
    REMATCH_OFFERED = "rematch_offered"
    REMOVED = "removed"
    LET_BACK = "let_back"
    HOST_HURRIED = "host_hurried"


def new_invite_code(length: int = INVITE_LENGTH) -> str:
    return "".join(secrets.choice(_INVITE_ALPHABET) for _ in range(length))


def new_secret() -> str:
    return secrets.token_hex(SECRET_BYTES)


class Table(Searchable):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    name = models.CharField(max_length=MOST_TABLE_NAME_LENGTH)
    preset = models.CharField(max_length=20)
    rules = models.JSONField(help_text="Every option, so that a later change of defaults never alters this match.")
    rules_version = models.SmallIntegerField(default=RULES_VERSION)
    has_standard_rules = models.BooleanField()
    visibility = models.CharField(max_length=10, default="private")
    invite_code = models.CharField(max_length=INVITE_LENGTH, unique=True, default=new_invite_code)
    difficulty = models.CharField(max_length=10, default="medium")
    auto_deal = models.BooleanField(default=False)
    turn_seconds = models.IntegerField(null=True)
    hints = models.BooleanField(default=False)
    quick_match = models.BooleanField(default=True, db_default=True)
    seats_offered = models.SmallIntegerField(null=True, help_text="If the table started with fewer: how many it had.")
    host = models.ForeignKey(settings.AUTH_USER_MODEL, models.SET_NULL, null=True, db_index=False, related_name="+")
    host_confirmed = models.BooleanField(default=True, db_default=True, help_text="Here, as a host may have no seat.")

    in_series = models.ForeignKey(Series, models.PROTECT, db_index=False, related_name="tables")
    place_in_series = models.IntegerField(default=0, db_default=0)
    rematch = models.ForeignKey("self", models.PROTECT, null=True, db_index=False, related_name="+")
    previous = models.ForeignKey("self", models.PROTECT, null=True, db_index=False, related_name="+")
    invites_reset_at = models.DateTimeField(null=True, help_text="When the host last reset the series' invites.")
    shows_series_from = models.IntegerField(
        default=0,
        db_default=0,
        help_text="Its invite shows no private match before this place: the latest that has ever been public.",
    )

    secret = models.CharField(max_length=2 * SECRET_BYTES, default=new_secret)
    seeds = models.JSONField(default=list, help_text="Pairs of client seed and account, in the order received.")
    stacked_cards = models.JSONField(default=list)

    status = models.CharField(max_length=10, choices=Status, default=Status.WAITING)
    version = models.IntegerField(default=0, help_text="The seq of the latest event.")
    ledger_length = models.IntegerField(default=0)
    round = models.IntegerField(default=0)
    pot = models.BigIntegerField(default=0)
    progress = models.JSONField(null=True, help_text="The rest of the engine's state, the open turn included.")
    notified_turn = models.IntegerField(null=True, help_text="The latest turn whose player was sent your_turn.")

    starts_at = models.DateTimeField(null=True, help_text="When a quick match starts by itself.")
    host_deadline = models.DateTimeField(null=True, help_text="When a hurried host becomes unconfirmed.")
    deadline = models.DateTimeField(null=True)
    due_at = models.DateTimeField(null=True, help_text="When the clock must next look at this table.")
    clock_stopped_at = models.DateTimeField(null=True, help_text="The start of an outage that is yet to be made good.")
    created_at = models.DateTimeField("created")
    updated_at = models.DateTimeField("last change")
    started_at = models.DateTimeField("started", null=True)
    finished_at = models.DateTimeField("finished", null=True)
    voided_at = models.DateTimeField("voided", null=True, help_text="When staff took it out of every record.")

    class Meta:
        constraints = (
            models.CheckConstraint(condition=Q(pot__gte=0), name="pot_not_negative"),
            models.UniqueConstraint(fields=["in_series", "place_in_series"], name="one_table_at_each_place"),
        )
        # A move at an untimed table changes no indexed column, so PostgreSQL adds no index entries for it.
        # At a timed table every move changes `due_at`, and so adds an entry to each of these.
        indexes = (
            models.Index(fields=["-created_at", "name", "id"], name="table_newest"),
            models.Index(fields=["status", "-created_at"], name="table_by_status"),
            models.Index(fields=["visibility", "-created_at"], name="table_by_visibility"),
            models.Index(fields=["host", "status"], name="table_by_host"),
            models.Index(fields=["finished_at"], name="table_by_finish"),
            models.Index(fields=["due_at"], condition=Q(due_at__isnull=False), name="table_due"),
        )
        default_permissions = ("add", "view")
        permissions = (
            ("add_computer_to_table", "Can add a computer player"),
            ("start_table", "Can start a table"),
            ("pause_table", "Can pause a table"),
            ("resume_table", "Can resume a table"),
            ("play_default_at_table", "Can play the default move for a stalled seat"),
            ("remove_player_from_table", "Can remove a player"),
            ("abandon_table", "Can abandon a table"),
            ("export_table", "Can export a table"),
            ("edit_table", "Can change a waiting table's settings"),
            ("rename_table", "Can rename a table or a seat"),
            ("replace_code_of_table", "Can replace an invite code"),
            ("change_host_of_table", "Can change a table's host"),
            ("void_table", "Can void a match"),
        )

    def __str__(self) -> str:
        return self.name

    def save(self, *args: Any, **kwargs: Any) -> None:
        if self.in_series_id is None:
            self.in_series = Series.objects.create(id=self.id)
        super().save(*args, **kwargs)

    @property
    def preset_title(self) -> str:
        return PRESETS[self.preset].title

    @property
    def is_over(self) -> bool:
        return self.status not in OPEN_STATUSES

    @property
    def was_cancelled(self) -> bool:
        return self.is_over and self.started_at is None

    @property
    def next_deadline(self) -> datetime | None:
        return min(filter(None, (self.starts_at, self.host_deadline, self.deadline)), default=None)

    @property
    def client_seeds(self) -> list[str]:
        return [seed for seed, _ in self.seeds]

    def engine_rules(self) -> Rules:
        return Rules.from_options(self.preset, self.rules, self.rules_version)

    def ordered_rules(self) -> dict[str, Any]:
        """Every option, in order: PostgreSQL does not keep the order of a JSON object's keys."""
        return with_added_options(self.preset, self.rules)

    def shoe(self) -> Shoe:
        secret = bytes.fromhex(self.secret)
        return Shoe(secret, tuple(self.client_seeds), self.rules["decks"], tuple(self.stacked_cards))


class FormerInviteCode(InternalModel):
    """An invite code that has been replaced. It still works for the table's current members."""

    code = models.CharField(max_length=INVITE_LENGTH, primary_key=True)
    table = models.ForeignKey(Table, models.PROTECT, related_name="+")
    is_retired = models.BooleanField(
        default=False, db_default=False, help_text="A removal replaced it, so it admits all who have been here before."
    )

    def __str__(self) -> str:
        return "a former invite code"


class Departure(models.TextChoices):
    LEFT = "left"
    REMOVED = "removed"
    STARTED_WITHOUT = "started_without"


class FormerSeat(InternalModel):
    """Records that an account left a table before the start. Its seat is deleted, so only this links the two."""

    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, db_index=False, related_name="+")
    table = models.ForeignKey(Table, models.PROTECT, db_index=False, related_name="+")
    why = models.CharField(max_length=20, choices=Departure, blank=True, db_default="")
    invite_code = models.CharField(max_length=20, blank=True, db_default="", help_text="The table's, at that time.")

    class Meta(InternalModel.Meta):
        constraints = (models.UniqueConstraint(fields=["user", "table"], name="one_former_seat_per_table"),)
