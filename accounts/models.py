import re
import secrets
import unicodedata
import uuid
from typing import Any, ClassVar

from django.contrib.auth.base_user import AbstractBaseUser, BaseUserManager
from django.contrib.auth.models import PermissionsMixin
from django.core.exceptions import ValidationError
from django.db import models
from django.utils import timezone
from knox.crypto import hash_token

from inbetween_api.text import BLANKS, JOINERS, is_visible

MOST_USERNAME_LENGTH = 40
_WITHOUT_JOINERS = str.maketrans("", "", JOINERS)
_GUEST_KEY = re.compile(r"guest ([0-9a-f]{32})")


def username_key(username: str) -> str:
    """Usernames that differ only in letter case, width, joiners or surrounding spaces are the same name."""
    return unicodedata.normalize("NFKC", username.translate(_WITHOUT_JOINERS)).strip().casefold()


def validate_username(username: str) -> None:
    # Marks are allowed because Devanagari and many other scripts write their vowels with them.
    key = username.translate(_WITHOUT_JOINERS)
    is_allowed = all(unicodedata.category(character)[0] in "LMN" or character in "@.+-_" for character in key)
    if not (is_allowed and any(map(is_visible, key))) or set(key) & set(BLANKS):
        raise ValidationError("A username may hold letters, digits and @ . + - _ only.")


def numbered_name(word: str) -> str:
    return f"{word} {1000 + secrets.randbelow(9000)}"


def default_name(username: str) -> str:
    """Other players see it, so it is never an e-mail address."""
    return numbered_name("Player") if "@" in username[1:] else username


class UserManager(BaseUserManager["User"]):
    def get_by_natural_key(self, username: str | None) -> "User":
        if guest := _GUEST_KEY.fullmatch(username or ""):
            return self.get(id=guest[1], username=None)
        return self.get(username_key=username_key(username or ""))

    def create_user(self, username: str, password: str | None = None, **fields: Any) -> "User":
        user = self.model(username=username, **{"name": default_name(username), **fields})
        user.set_password(password)
        user.save()
        return user

    def create_superuser(self, username: str, password: str | None = None, **fields: Any) -> "User":
        return self.create_user(username, password, is_staff=True, is_superuser=True, **fields)


class User(AbstractBaseUser, PermissionsMixin):
    """A guest has no username. A deleted account keeps its row, anonymised, for other players' history."""

    id = models.UUIDField(primary_key=True, default=uuid.uuid4, editable=False)
    username = models.CharField(max_length=MOST_USERNAME_LENGTH, unique=True, null=True, validators=[validate_username])
    username_key = models.TextField(unique=True, null=True, editable=False)
    name = models.CharField(max_length=40)
    is_staff = models.BooleanField("staff", default=False, help_text="May sign in to the admin.")
    is_active = models.BooleanField("active", default=True)
    date_joined = models.DateTimeField(default=timezone.now, db_index=True)
    deactivated_at = models.DateTimeField(null=True, blank=True, db_index=True)

    objects: ClassVar[UserManager] = UserManager()
    USERNAME_FIELD = "username"
    _password: str | None
    token_in_use = ""
    """The token of the request at hand, which a new password leaves working."""

    class Meta:
        permissions = (("deactivate_user", "Can deactivate and reactivate an account"),)

    def __str__(self) -> str:
        return self.username or self.name

    def save(self, *args: Any, **kwargs: Any) -> None:
        self.username_key = username_key(self.username) if self.username else None
        has_new_password = self._password is not None and not self._state.adding
        super().save(*args, **kwargs)
        # Here, so that it holds for the admin and `changepassword` as well as for the API.
        if has_new_password:
            self.auth_token_set.exclude(digest=hash_token(self.token_in_use)).delete()  # type: ignore[attr-defined]

    def natural_key(self) -> tuple[str]:
        """For `dumpdata --natural-foreign`, which would otherwise lose every guest. No username has a space."""
        return (self.username or f"guest {self.id.hex}",)

    @property
    def is_guest(self) -> bool:
        return self.username is None

    # Keyboards differ in how they compose an accented letter; the password is the same.
    def set_password(self, raw_password: str | None) -> None:
        super().set_password(raw_password and unicodedata.normalize("NFKC", raw_password))

    def check_password(self, raw_password: str) -> bool:
        return super().check_password(unicodedata.normalize("NFKC", raw_password))


class IdempotencyKey(models.Model):
    """The first answer to a write, kept so that a retry gets it again."""

    pk = models.CompositePrimaryKey("user_id", "key")
    user = models.ForeignKey(User, on_delete=models.CASCADE, db_index=False, related_name="+")
    key = models.CharField(max_length=255)
    fingerprint = models.CharField(max_length=64)
    status = models.SmallIntegerField()
    body = models.TextField()
    created_at = models.DateTimeField(db_index=True)

    def __str__(self) -> str:
        return self.key


class RateCount(models.Model):
    """Attempts in the current window of one limit for one caller, shared by every worker."""

    key = models.CharField(primary_key=True, max_length=64)
    attempts = models.IntegerField()
    resets_at = models.DateTimeField()

    def __str__(self) -> str:
        return self.key
