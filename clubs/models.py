import uuid
from typing import Any

from django.conf import settings
from django.db import models
from django.db.models import Q

from accounts.searchable import Searchable
from games.engine.rules import with_added_options
from games.models import Series, Table
from games.models.table import MOST_TABLE_NAME_LENGTH
from inbetween_api.db.models import InternalModel
from inbetween_api.http.fields import MOST_NAME_LENGTH

KEEPER_PREFIX = "club:"
CODE_LENGTH = 10
"""Not a table's length, so that one box can take either without trying both."""


class Club(Searchable):
    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    name = models.CharField(max_length=MOST_TABLE_NAME_LENGTH)
    preset = models.CharField(max_length=20)
    rules = models.JSONField(help_text="Every option.")
    time_zone = models.CharField(max_length=64)
    invite_code = models.CharField(max_length=CODE_LENGTH, unique=True)
    watch_key = models.CharField(
        max_length=CODE_LENGTH, help_text="Tournaments' links come from it. A removal keeps it."
    )
    created_at = models.DateTimeField("created")

    class Meta:
        default_permissions = ("view",)
        permissions = (
            ("rename_club", "Can rename a club"),
            ("replace_code_of_club", "Can replace a club's invite code"),
            ("change_owner_of_club", "Can change a club's owner"),
            ("remove_member_from_club", "Can remove a club's member"),
        )

    def __str__(self) -> str:
        return self.name

    @property
    def keeper(self) -> str:
        """The label of its own tables' series, and the subject of its notices."""
        return f"{KEEPER_PREFIX}{self.id}"

    def ordered_rules(self) -> dict[str, Any]:
        return with_added_options(self.preset, self.rules)


class ClubRole(models.TextChoices):
    """Highest first."""

    OWNER = "owner"
    ORGANISER = "organiser"
    MEMBER = "member"


class ClubNotice(models.TextChoices):
    TABLE_OPENED = "club_table_opened"
    TOURNAMENT_OPENED = "club_tournament_opened"
    ROLE_CHANGED = "club_role_changed"
    REMOVED = "removed_from_club"


class Member(InternalModel):
    club = models.ForeignKey(Club, models.CASCADE, db_index=False, related_name="members")
    # PROTECT makes the clean-up keep a guest who is in a club.
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.PROTECT, related_name="+")
    role = models.CharField(max_length=10, choices=ClubRole, null=True, help_text="Empty for someone who was removed.")
    joined_at = models.DateTimeField()
    added_by_name = models.BooleanField(default=False, db_default=False, help_text="Nobody can sign in to its account.")
    card_digest = models.CharField(max_length=128, null=True, unique=True, help_text="The hash of its card's code.")

    class Meta(InternalModel.Meta):
        constraints = (
            models.UniqueConstraint(fields=["club", "user"], name="one_row_per_member"),
            models.UniqueConstraint(fields=["club"], condition=Q(role="owner"), name="one_owner"),
        )

    def save(self, *args: Any, **kwargs: Any) -> None:
        # Otherwise a card would work again once its holder had been promoted and demoted.
        if not self.can_have_card:
            self.card_digest = None
        super().save(*args, **kwargs)

    @property
    def can_have_card(self) -> bool:
        """A card must not hand over a role, or the place of someone who can sign in."""
        return self.role == ClubRole.MEMBER and self.user.is_guest

    def outranks(self, other: "Member") -> bool:
        order = [*ClubRole.values, None]
        return order.index(self.role) < order.index(other.role)


class GivenCard(InternalModel):
    """A card that was ever given. It works only while a member has its digest, but is never a guess."""

    digest = models.CharField(max_length=128, primary_key=True)
    club = models.ForeignKey(Club, models.CASCADE, related_name="+")
    giver_id = models.UUIDField(help_text="The account that was shown its code.")


class Alias(InternalModel, Searchable):
    """What someone is called in a club, or in a tournament that has no club. It outlasts their leaving it."""

    scope = models.CharField(max_length=80, help_text="The keeper label of the club or tournament.")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")
    chosen = models.CharField(max_length=MOST_NAME_LENGTH, blank=True, help_text="Empty to follow the account's name.")
    name = models.CharField(max_length=MOST_NAME_LENGTH, help_text="As it is shown, with any number after it.")

    class Meta(InternalModel.Meta):
        constraints = (models.UniqueConstraint(fields=["scope", "user"], name="one_alias_per_account"),)


class RetiredCode(InternalModel):
    """An invite code that was replaced. It works only for members, and for those who were let back."""

    code = models.CharField(max_length=CODE_LENGTH, primary_key=True)
    club = models.ForeignKey(Club, models.CASCADE, related_name="+")
    is_closed = models.BooleanField(
        default=False, db_default=False, help_text="It works for nobody, but using it does not count as a guess."
    )


class LetBack(InternalModel):
    """Someone who was removed, may join again, and has not yet."""

    club = models.ForeignKey(Club, models.CASCADE, related_name="+")
    user = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")


class ClubSeries(InternalModel):
    """A table, with its rematches, whose matches are in the club's history and leaderboard."""

    series = models.OneToOneField(Series, models.PROTECT, primary_key=True, related_name="+")
    club = models.ForeignKey(Club, models.PROTECT, related_name="+")
    interruption = models.CharField(max_length=20, null=True, help_text="Why its tournament closed or voided it.")


class OffRulesMatch(InternalModel):
    """A match that did not start with its club's rules, and so is left out of the leaderboard."""

    table = models.OneToOneField(Table, models.PROTECT, primary_key=True, related_name="+")
