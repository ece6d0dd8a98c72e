from functools import cached_property
from typing import TypedDict
from uuid import UUID

from django.conf import settings
from django.db import models
from django.db.models import Q

from accounts.models import User
from accounts.searchable import Searchable
from games.engine.state import Player
from games.models.table import Table
from inbetween_api.db.models import InternalModel

FORMER_PLAYER = "Former player"
NAMED_PERSON = ~Q(own_name="") & ~Q(kind="bot")
"""Matches the few seats where a person uses another name than the account's."""


def playable_by(user: User) -> Q:
    """Matches the seats of unfinished matches where this account is one of the `movers`."""
    return Q(user=user, outcome=None) | Q(device=user, outcome=None)


class SeatKind(models.TextChoices):
    PLAYER = "player"
    BOT = "bot"
    LOCAL = "local"


class Arrival(models.TextChoices):
    """How a seat was taken, which decides how it may be freed."""

    CHOSEN = "chosen"
    FILLER = "filler"
    KEPT = "kept"
    QUICK_MATCH = "quick_match"


class Takeover(TypedDict):
    """The state of a computer's seat when a person took it over."""

    turn: int
    chips: int
    """Its pile, less what it had bought in."""
    name: str
    difficulty: str


class Seat(InternalModel, Searchable):
    """A place at a table, and who is in it. In a match, its chips and status copy those of the engine's `Player`."""

    table = models.ForeignKey(Table, models.PROTECT, db_index=False, related_name="seats")
    number = models.SmallIntegerField()
    kind = models.CharField(max_length=10, choices=SeatKind)
    user = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.SET_NULL,
        null=True,
        db_index=False,
        related_name="seats",
        help_text="Whose token plays this seat: for a local seat, the device's.",
    )
    device = models.ForeignKey(
        settings.AUTH_USER_MODEL,
        models.SET_NULL,
        null=True,
        db_index=False,
        related_name="+",
        help_text="Another account that may make this player's moves.",
    )
    person = models.SmallIntegerField(null=True, help_text="Of a local seat: the same for one person all series.")
    own_name = models.CharField(max_length=40, blank=True, help_text="Empty to follow the account's name.")
    difficulty = models.CharField(max_length=10, null=True)
    arrival = models.CharField(max_length=12, choices=Arrival, default=Arrival.CHOSEN, db_default=Arrival.CHOSEN)
    takeover = models.JSONField(null=True, help_text="If a person took it over: the computer's seat at that moment.")
    confirmed = models.BooleanField(default=True, db_default=True, help_text="Its person has agreed to this match.")
    was_removed = models.BooleanField(default=False, db_default=False)
    chips = models.BigIntegerField(default=0)
    bought_in = models.BigIntegerField(default=0, db_default=0, help_text="The chips bought after the first pile.")
    has_left = models.BooleanField(default=False)
    is_away = models.BooleanField(default=False)
    wants_to_stop = models.BooleanField(default=False)
    missed_turns = models.SmallIntegerField(default=0)
    started_at = models.DateTimeField(null=True, help_text="The table's, so that one index orders a user's matches.")
    outcome = models.CharField(max_length=10, null=True, help_text="win, draw, loss or abandoned, once it is over.")
    # Stored when a match that counts ends. The standings are the sum of these, so no later rule can alter the past.
    net_chips = models.BigIntegerField(null=True)
    points = models.FloatField(null=True, help_text="Empty if the match was not rated for this seat.")
    unrated = models.CharField(max_length=20, blank=True, db_default="", help_text="Why it has no points, if known.")
    periods = models.JSONField(null=True, help_text="The periods whose standings include it. Empty once it is voided.")

    searched_by = "own_name"
    name_suffix = ""
    """What tells it from a namesake at its table. `Game` sets it."""

    class Meta(InternalModel.Meta):
        constraints = (
            models.CheckConstraint(condition=Q(chips__gte=0), name="chips_not_negative"),
            models.UniqueConstraint(fields=["table", "number"], name="one_seat_per_number"),
            models.UniqueConstraint(fields=["table", "user"], condition=Q(kind="player"), name="one_seat_per_player"),
        )
        indexes = (
            # A covering index for finding an account's matches, so that no row is fetched only to be filtered out.
            models.Index(
                fields=["user", "-started_at", "table", "kind", "confirmed", "number", "outcome"], name="seat_by_user"
            ),
            models.Index(fields=["user"], condition=Q(outcome=None), name="seat_open"),
            models.Index(fields=["device"], condition=Q(device__isnull=False), name="seat_by_device"),
            models.Index(fields=["folded_name"], condition=NAMED_PERSON, name="seat_named"),
        )

    @cached_property
    def account_name(self) -> str | None:
        return self.user.name if self.user else None

    @property
    def plain_name(self) -> str:
        return self.own_name or self.account_name or FORMER_PLAYER

    @property
    def name(self) -> str:
        return self.plain_name + self.name_suffix

    @property
    def joined_at_turn(self) -> int | None:
        return self.takeover["turn"] if self.takeover else None

    def name_at(self, turn: int) -> str:
        return str(self.takeover["name"]) if self.takeover and turn < self.takeover["turn"] else self.name

    @property
    def movers(self) -> list[UUID]:
        """The accounts that may make its moves."""
        return list(filter(None, dict.fromkeys((self.user_id, self.device_id))))

    def give_to(self, user: User) -> None:
        self.user, self.account_name = user, user.name

    def as_player(self) -> Player:
        is_person = self.kind != SeatKind.BOT
        return Player(
            self.chips, is_person, self.has_left, self.is_away, self.wants_to_stop, self.missed_turns, self.bought_in
        )

    def follow(self, player: Player) -> None:
        self.chips, self.bought_in, self.missed_turns = player.chips, player.bought_in, player.missed_turns
        self.has_left, self.is_away, self.wants_to_stop = player.left, player.away, player.wants_to_stop
