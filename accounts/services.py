"""Every write to an account."""

from collections.abc import Iterable
from datetime import datetime
from uuid import UUID

from django.contrib.auth import authenticate, password_validation
from django.core.exceptions import ValidationError
from django.utils import timezone
from knox.crypto import hash_token
from knox.models import AuthToken

from accounts import idempotency
from accounts.models import IdempotencyKey, RateCount, User, default_name, numbered_name, username_key
from accounts.signals import account_closed, account_erased, account_renamed
from inbetween_api import database
from inbetween_api.problems import Problem, invalid

DELETED_NAME = "Deleted player"


class WrongPassword(Problem):
    def __init__(self) -> None:
        problem = invalid({"old_password": "That is not the account's password."})
        super().__init__(problem.code, problem.detail, **problem.members)


def lock_account(user: User) -> None:
    """Take this before any table's lock, in a write that depends on the account or on all its tables."""
    lock_accounts(user, ())


def lock_accounts(caller: User, other_ids: Iterable[UUID]) -> dict[UUID, User]:
    """As `lock_account`, for others too. It gives those that are still open, and none can close before the commit."""
    ids = sorted({caller.id, *other_ids})
    for user_id in ids:
        database.lock_name(f"account {user_id}")
    accounts = User.objects.filter(is_active=True).in_bulk(ids)
    if caller.id not in accounts:
        raise Problem("not_authenticated", "This account has been closed.")
    return accounts


def create_guest(*, name: str | None = None) -> tuple[User, str]:
    user = User(name=name or numbered_name("Guest"))
    user.set_unusable_password()
    with database.write_transaction():
        user.save()
        return user, issue_token(user)


def register(*, username: str, password: str, name: str | None = None, guest: User | None = None) -> User:
    """A guest becomes the account, and so keeps its matches."""
    user = guest or User()
    user.username = username
    _set_password(user, password, field="password")
    with database.write_transaction():
        if guest:
            lock_account(guest)
            if not User.objects.filter(id=guest.id, username=None).exists():
                raise invalid({"": "This token's account is already registered. For another, send no token."})
        database.lock_name(f"username {username_key(username)}")
        if User.objects.filter(username_key=username_key(username)).exists():
            raise invalid({"username": "That username is taken. Choose another, or sign in."})
        chose_a_name = guest and not guest.name.removeprefix("Guest ").isdecimal()
        old_name, user.name = user.name, name or (user.name if chose_a_name else default_name(username))
        user.save()
        if guest and user.name != old_name:
            account_renamed.send(User, user=user, old_name=old_name)
    return user


def sign_in(*, username: str, password: str) -> tuple[User, str]:
    user = authenticate(username=username, password=password)
    if not isinstance(user, User):
        raise Problem("bad_credentials", "The username or the password is wrong.")
    return user, issue_token(user)


def issue_token(user: User) -> str:
    return str(AuthToken.objects.create(user)[1])


def token_for_this_request(user: User) -> str:
    """The token that the caller came with, or a new one for a caller who was signed in some other way."""
    user.token_in_use = user.token_in_use or issue_token(user)
    return user.token_in_use


def sign_out(*, user: User, everywhere: bool = False) -> None:
    tokens = AuthToken.objects.filter(user=user)
    (tokens if everywhere else tokens.filter(digest=hash_token(user.token_in_use))).delete()


def change_password(*, user: User, old_password: str, new_password: str) -> None:
    if user.is_guest:
        raise invalid({"old_password": "A guest has no password. Register first."})
    if not user.check_password(old_password):
        raise WrongPassword
    _set_password(user, new_password, field="new_password")
    with database.write_transaction():
        lock_account(user)
        user.save(update_fields=["password"])


def rename(*, user: User, name: str) -> None:
    if name != user.name:
        with database.write_transaction():
            lock_account(user)
            old_name, user.name = user.name, name
            user.save(update_fields=["name"])
            account_renamed.send(User, user=user, old_name=old_name)


def delete_account(*, user: User) -> None:
    with database.write_transaction():
        lock_account(user)
        user.username, user.name = None, DELETED_NAME
        user.is_staff = user.is_superuser = False
        user.set_unusable_password()
        user.save()
        deactivate(user=user)
        account_erased.send(User, user=user)
        IdempotencyKey.objects.filter(user=user).delete()


def deactivate(*, user: User) -> None:
    """Ends the account's tokens and streams, and gives up its open seats."""
    with database.write_transaction():
        lock_account(user)
        user.is_active, user.deactivated_at = False, timezone.now()
        user.save(update_fields=["is_active", "deactivated_at"])
        sign_out(user=user, everywhere=True)
        account_closed.send(User, user=user)


def reactivate(*, user: User) -> None:
    if user.is_guest:
        raise Problem("illegal_action", "A guest or a deleted account has no password, so it cannot come back.")
    user.is_active, user.deactivated_at = True, None
    user.save(update_fields=["is_active", "deactivated_at"])


def drop_expired(*, now: datetime) -> dict[str, int]:
    RateCount.objects.filter(resets_at__lt=now).delete()
    return {
        "keys": IdempotencyKey.objects.filter(created_at__lt=now - idempotency.KEPT_FOR).delete()[0],
        "tokens": AuthToken.objects.filter(expiry__lt=now).delete()[0],
    }


def _set_password(user: User, password: str, *, field: str) -> None:
    try:
        password_validation.validate_password(password, user)
    except ValidationError as error:
        raise invalid({field: " ".join(error.messages)}) from None
    user.set_password(password)
