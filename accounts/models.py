import re
import secrets
import unicodedata
import uuid
from typing import Any, ClassVar
from urllib.parse import urlsplit

from django.contrib.admin.models import LogEntry
from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.contrib.auth.models import PermissionsMixin
from django.core.exceptions import ValidationError
from django.core.validators import MaxValueValidator
from django.db import models
from django.utils import timezone
from django.utils.translation import gettext_lazy
from knox.crypto import hash_token

from accounts.searchable import Searchable
from accounts.text import BLANKS, in_ascii_digits, is_visible, without_joiners
from inbetween_api.db.models import InternalModel
from inbetween_api.sentences import say

MOST_USERNAME_LENGTH = 40
MOST_EXTERNAL_ID_LENGTH = 255
MOST_USER_AGENT_LENGTH = 200
_GUEST_KEY = re.compile(r"guest ([0-9a-f]{32})")


def username_key(username: str) -> str:
    """Usernames that differ only in case, width, joiners, outer spaces or their digits' script are the same name."""
    return in_ascii_digits(_key_with_own_digits(username))


def _key_with_own_digits(username: str) -> str:
    """Release 1.0's key. An account keeps it if another one from that time has the same `username_key`."""
    return unicodedata.normalize("NFKC", without_joiners(username)).strip().casefold()


def validate_username(username: str) -> None:
    # Marks are allowed because Devanagari and many other scripts write their vowels with them.
    key = without_joiners(username)
    is_allowed = all(unicodedata.category(character)[0] in "LMN" or character in "@.+-_" for character in key)
    if not (is_allowed and any(map(is_visible, key))) or set(key) & set(BLANKS):
        raise ValidationError(say("A username may hold letters, digits and @ . + - _ only."))


def is_email(username: str) -> bool:
    return "@" in username[1:]


def validate_webhook_url(url: str) -> None:
    # Django's URLValidator rejects a host name with no dot, such as that of a container on the same network.
    try:
        parts = urlsplit(url)
        is_usable = parts.scheme in ("http", "https") and parts.hostname and parts.port != 0
    except ValueError:
        is_usable = False
    if not is_usable or " " in url or not url.isprintable():
        raise ValidationError(say("Give a whole address, such as https://bot.example/notices."))


def _limit(name: str, default: int, help_text: str) -> "models.PositiveIntegerField[int, int]":
    return models.PositiveIntegerField(
        name, default=default, help_text=help_text, validators=[MaxValueValidator(10**9)]
    )


class App(models.Model):
    """A server, such as a chat bot, that acts for many people."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    name = models.CharField(max_length=60, unique=True)
    key_digest = models.CharField(max_length=128, unique=True, null=True, editable=False)
    """None while the app is revoked."""
    webhook_url = models.CharField(
        "webhook address", max_length=500, blank=True, validators=[validate_webhook_url], help_text="Gets each notice."
    )
    webhook_secret = models.CharField(max_length=100, editable=False)
    old_webhook_secret = models.CharField(max_length=100, editable=False, default="", db_default="")
    old_secret_until = models.DateTimeField(null=True, editable=False)
    webhook_paused_until = models.DateTimeField(null=True, editable=False, help_text="As its Retry-After asked.")
    webhook_gone_at = models.DateTimeField(null=True, editable=False, help_text="When a 410 turned it off.")
    most_new_accounts = _limit("new accounts an hour", 10_000, "In place of the limit on new guests for an address.")
    most_wrong_invites = _limit("wrong invite codes in ten minutes", 1000, "For all its accounts together.")
    most_streams = _limit("open streams", 20, "Opened with its key. One carries the notices of all its accounts.")
    created_at = models.DateTimeField("created", default=timezone.now, editable=False)
    new_key = ""
    """The key in plain text. It is set only on the instance that `create_app` has just saved."""

    class Meta:
        default_permissions = ("add", "change", "view")

    def __str__(self) -> str:
        return self.name

    @property
    def is_revoked(self) -> bool:
        return self.key_digest is None

    @property
    def signing_secrets(self) -> list[str]:
        keeps_old = self.old_secret_until and self.old_secret_until > timezone.now()
        return [self.webhook_secret, self.old_webhook_secret] if keeps_old else [self.webhook_secret]


class UserManager(BaseUserManager["User"]):
    def get_by_natural_key(self, username: str | None) -> "User":
        if guest := _GUEST_KEY.fullmatch(username or ""):
            return self.get(id=guest[1], username=None)
        if user := self.named(username or "").first():
            return user
        raise self.model.DoesNotExist("No account has that username.")

    def named(self, username: str) -> "models.QuerySet[User]":
        """The account with that username. If two differ only in their digits, the one typed exactly comes first."""
        exact = _key_with_own_digits(username)
        found = self.filter(username_key__in={exact, username_key(username)})
        return found.order_by(models.Case(models.When(username_key=exact, then=0), default=1))

    def create_user(self, username: str, password: str | None = None, **fields: Any) -> "User":
        user = self.model(username=username, **fields)
        user.take_name(user.name)
        user.set_password(password)
        user.save()
        return user

    def create_superuser(self, username: str, password: str | None = None, **fields: Any) -> "User":
        return self.create_user(username, password, is_staff=True, is_superuser=True, **fields)


class User(AbstractBaseUser, PermissionsMixin, Searchable):
    """An account. Guests and apps' users have no username. Deleting one anonymises its row, which history needs."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    username = models.CharField(
        gettext_lazy("username"),
        max_length=MOST_USERNAME_LENGTH,
        unique=True,
        null=True,
        validators=[validate_username],
    )
    username_key = models.TextField(unique=True, null=True, editable=False)
    name = models.CharField(max_length=40)
    name_is_made_up = models.BooleanField(default=False, db_default=False, editable=False)
    name_locked = models.BooleanField(
        default=False, db_default=False, help_text="The player cannot change the name, or take another at a table."
    )
    is_staff = models.BooleanField("staff", default=False, help_text="May sign in to the admin.")
    is_active = models.BooleanField("active", default=True)
    is_erased = models.BooleanField("erased", default=False, db_default=False, editable=False)
    on_leaderboard = models.BooleanField("on the leaderboard", default=True, db_default=True)
    date_joined = models.DateTimeField(default=timezone.now, db_index=True)
    deactivated_at = models.DateTimeField(null=True, blank=True, db_index=True)
    app = models.ForeignKey(App, models.PROTECT, null=True, editable=False, db_index=False, related_name="accounts")
    external_id = models.CharField(max_length=MOST_EXTERNAL_ID_LENGTH, null=True, editable=False)
    merged_into = models.ForeignKey("self", models.SET_NULL, null=True, editable=False, related_name="merged_guests")

    objects: ClassVar[UserManager] = UserManager()
    USERNAME_FIELD = "username"
    _password: str | None
    token_in_use = ""
    """The token of the current request. A password change revokes every token except this one."""

    class Meta:
        permissions = (
            ("deactivate_user", "Can deactivate and reactivate an account"),
            ("erase_user", "Can erase an account"),
        )
        constraints = (models.UniqueConstraint(fields=["app", "external_id"], name="one_account_per_external_id"),)

    def __str__(self) -> str:
        return self.username or self.name

    def save(self, *args: Any, **kwargs: Any) -> None:
        if not self.username or self.username_key != _key_with_own_digits(self.username):
            self.username_key = username_key(self.username) if self.username else None
        has_new_password = self._password is not None and not self._state.adding
        super().save(*args, **kwargs)
        # Revoke the other tokens here, so that the admin and `changepassword` do it as well as the API.
        if has_new_password:
            self.auth_token_set.exclude(digest=hash_token(self.token_in_use)).delete()  # type: ignore[attr-defined]
            if not self.token_in_use:
                # Staff set a password when an account was lost or stolen, and a thief may have the recovery code.
                RecoveryCode.objects.filter(user=self).delete()

    def natural_key(self) -> tuple[str]:
        """For `dumpdata --natural-foreign`, which would otherwise lose every guest. No username has a space."""
        return (self.username or f"guest {self.id.hex}",)

    @property
    def is_guest(self) -> bool:
        return self.username is None and self.app_id is None

    def take_name(self, chosen: str | None) -> None:
        """With none chosen, it is the username. Other players see it, so for an e-mail address one is made up."""
        name = chosen or (None if is_email(self.username or "") else self.username)
        self.name_is_made_up = not name
        self.name = name or f"{'Guest' if self.is_guest else 'Player'} {1000 + secrets.randbelow(9000)}"

    # Keyboards differ in how they compose an accented letter; the password is the same.
    def set_password(self, raw_password: str | None) -> None:
        super().set_password(raw_password and unicodedata.normalize("NFKC", raw_password))

    def check_password(self, raw_password: str) -> bool:
        return super().check_password(unicodedata.normalize("NFKC", raw_password))


class FormerName(InternalModel, Searchable):
    """A name that an account or one of its seats used to have, so that staff can still find the person."""

    user = models.ForeignKey(User, models.CASCADE, db_index=False, related_name="former_names")
    name = models.CharField(max_length=40)

    class Meta(InternalModel.Meta):
        constraints = (models.UniqueConstraint(fields=["user", "name"], name="one_of_each_former_name"),)


class StaffLogEntry(LogEntry):
    class Meta:
        proxy = True
        verbose_name, verbose_name_plural = "staff log entry", "staff log"
        default_permissions = ("view",)


class StaffNote(InternalModel, Searchable):
    """The account and reason for an admin log entry. The entry's message has no names, so a name can be erased."""

    entry = models.OneToOneField(LogEntry, models.CASCADE, primary_key=True, related_name="note")
    account = models.ForeignKey(User, models.SET_NULL, null=True, related_name="+", help_text="Whom it was done to.")
    reason = models.TextField(blank=True)
    submission = models.CharField(
        max_length=64, null=True, db_index=True, help_text="A hash of the form that was sent."
    )
    searched_by = "words"

    @property
    def words(self) -> str:
        return f"{self.entry.object_repr} {self.reason}"


class Device(InternalModel):
    """Details of a token that knox does not store. Tokens issued by release 1.0 have no such row."""

    token = models.OneToOneField("knox.AuthToken", models.CASCADE, primary_key=True, related_name="device")
    user_agent = models.CharField(max_length=MOST_USER_AGENT_LENGTH, blank=True)
    salt = models.CharField(max_length=32, blank=True, help_text="With its app's key, this gives the token again.")


class RecoveryCode(InternalModel):
    user = models.OneToOneField(User, models.CASCADE, primary_key=True, related_name="+")
    digest = models.CharField(max_length=128)
    salt = models.CharField(max_length=32, help_text="With the token that asked for it, this gives the code again.")


class LoginLink(InternalModel):
    """A one-time sign-in code. It is valid only while the token that made it exists."""

    digest = models.CharField(max_length=128, primary_key=True)
    # As a foreign key, it would make signing out fail if a link were being made at the same moment.
    token_digest = models.CharField(max_length=128)
    expires_at = models.DateTimeField()


class IdempotencyKey(models.Model):
    """The first response to a write, stored so that a retry gets the same response."""

    pk = models.CompositePrimaryKey("user_id", "key")
    user = models.ForeignKey(User, on_delete=models.CASCADE, db_index=False, related_name="+")
    key = models.CharField(max_length=255)
    fingerprint = models.CharField(max_length=64)
    status = models.SmallIntegerField()
    body = models.TextField()
    about = models.UUIDField(null=True, db_index=True, help_text="As `Answer.about`.")
    created_at = models.DateTimeField(db_index=True)


class RateCount(models.Model):
    """Attempts in the current window of one limit for one caller, shared by every worker."""

    key = models.CharField(primary_key=True, max_length=64)
    attempts = models.IntegerField()
    resets_at = models.DateTimeField()
