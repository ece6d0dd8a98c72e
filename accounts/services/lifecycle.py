"""Creating, merging, renaming, closing and deleting accounts."""

from datetime import datetime

from django.utils import timezone
from knox.models import AuthToken

from accounts import idempotency
from accounts.models import (
    IdempotencyKey,
    LoginLink,
    RateCount,
    RecoveryCode,
    User,
    username_key,
)
from accounts.services.locks import lock_account, lock_accounts, lock_even_if_closed
from accounts.services.names import DELETED_NAME, names_of, remember_name, require_free_to_take, wipe_from_staff_log
from accounts.services.passwords import account_is_closed, set_password
from accounts.services.tokens import issue_token, sign_out
from accounts.signals import (
    account_closed,
    account_erased,
    account_listing_changed,
    account_locked,
    account_merged,
    account_renamed,
    account_renamed_everywhere,
)
from inbetween_api.db import database, transactions
from inbetween_api.problems import Problem, invalid
from inbetween_api.sentences import say


def create_guest(*, name: str | None = None, user_agent: str = "") -> tuple[User, str]:
    with transactions.write_transaction():
        user = create_guest_without_token(name)
        return user, issue_token(user, user_agent)


def create_guest_without_token(name: str | None) -> User:
    user = User()
    user.take_name(name)
    user.set_unusable_password()
    user.save()
    return user


def register(*, username: str, password: str, name: str | None = None, guest: User | None = None) -> User:
    """Create an account. If `guest` is given, that guest becomes the account and keeps its matches."""
    if guest and guest.app_id:
        raise invalid({"": say("This token's account belongs to an app. For an account of your own, send no token.")})
    user = guest or User()
    user.username = username
    set_password(user, password, field="password")
    with transactions.write_transaction():
        if guest:
            lock_account(guest)
            if not User.objects.filter(id=guest.id, username=None).exists():
                raise invalid({"": say("This token's account is already registered. For another, send no token.")})
        database.lock_names(f"username {username_key(username)}")
        if User.objects.named(username).exists():
            raise invalid({"username": say("That username is taken. Choose another, or sign in.")})
        if guest:
            guest.refresh_from_db(fields=["name", "name_is_made_up", "name_locked"])
            require_free_to_take(guest, name)
            account_locked.send(User, user=guest, with_history=False)
        old_name = user.name
        user.take_name(name or (old_name if user.name_locked or not user.name_is_made_up else None))
        user.save()
        if guest and user.name != old_name:
            remember_name(user.id, old_name)
            account_renamed.send(User, user=user, old_name=old_name)
    return user


def merge_guest(guest: User, user: User) -> None:
    now = lock_accounts(guest, [user.id])
    if user.id not in now:
        raise account_is_closed()
    if not now[guest.id].is_guest:
        raise invalid({"merge_guest": say("Only a guest can be merged, and the token sent is another account's.")})
    account_locked.send(User, user=guest, with_history=True)
    account_merged.send(User, user=now[user.id], guest=guest)
    if not now[guest.id].on_leaderboard:
        set_on_leaderboard(user=user, on_leaderboard=False)
    User.objects.filter(id=guest.id).update(merged_into=user)
    deactivate(user=guest)
    IdempotencyKey.objects.filter(user=guest).delete()


def rename(*, user: User, name: str, by_staff: bool = False) -> None:
    if name != user.name:
        with transactions.write_transaction():
            lock_account(user)
            if not by_staff:
                require_free_to_take(user, name)
            account_locked.send(User, user=user, with_history=False)
            old_name = user.name
            user.take_name(name)
            user.save(update_fields=["name", "name_is_made_up"])
            remember_name(user.id, old_name)
            account_renamed.send(User, user=user, old_name=old_name)


def set_name_locked(*, user: User, is_locked: bool) -> None:
    """A locked name also replaces those that apps have given the account, so this counts as a renaming."""
    with transactions.write_transaction():
        lock_even_if_closed(user.id)
        account_locked.send(User, user=user, with_history=False)
        user.name_locked = is_locked
        user.save(update_fields=["name_locked"])
        account_renamed.send(User, user=user, old_name=user.name)


def use_name_everywhere(*, user: User) -> None:
    with transactions.write_transaction():
        lock_account(user)
        account_locked.send(User, user=user, with_history=False)
        account_renamed_everywhere.send(User, user=user)


def set_on_leaderboard(*, user: User, on_leaderboard: bool) -> None:
    with transactions.write_transaction():
        lock_even_if_closed(user.id)
        user.on_leaderboard = on_leaderboard
        user.save(update_fields=["on_leaderboard"])
        account_listing_changed.send(User, user=user)


def delete_account(*, user: User) -> None:
    with transactions.write_transaction():
        lock_even_if_closed(user.id)
        account_locked.send(User, user=user, with_history=True)
        user.refresh_from_db()
        if user.is_active:
            deactivate(user=user)
        accounts = (user, *user.merged_guests.all())
        names = {name for account in accounts for name in names_of(account)}
        for account in accounts:
            _erase(account, names)


def _erase(user: User, names: set[str]) -> None:
    user.username, user.is_erased = None, True
    user.take_name(DELETED_NAME)
    user.app = user.external_id = None
    user.is_staff = user.is_superuser = False
    user.set_unusable_password()
    user.save()
    wipe_from_staff_log(user, names)
    account_erased.send(User, user=user, names=names)
    user.former_names.all().delete()
    IdempotencyKey.objects.filter(user=user).delete()
    RecoveryCode.objects.filter(user=user).delete()


def deactivate(*, user: User) -> None:
    """Close the account: revoke its tokens, end its streams and leave its open tables."""
    with transactions.write_transaction():
        lock_account(user)
        account_locked.send(User, user=user, with_history=False)
        user.is_active, user.deactivated_at = False, timezone.now()
        user.save(update_fields=["is_active", "deactivated_at"])
        sign_out(user=user, everywhere=True)
        account_closed.send(User, user=user)
        account_listing_changed.send(User, user=user)


def reactivate(*, user: User) -> None:
    if user.is_guest:
        raise Problem("illegal_action", say("A guest or a deleted account has no password, so it cannot come back."))
    with transactions.write_transaction():
        lock_even_if_closed(user.id)
        user.is_active, user.deactivated_at = True, None
        user.save(update_fields=["is_active", "deactivated_at"])
        account_listing_changed.send(User, user=user)


def drop_expired(*, now: datetime) -> dict[str, int]:
    RateCount.objects.filter(resets_at__lt=now).delete()
    LoginLink.objects.filter(expires_at__lt=now).delete()
    return {
        "keys": IdempotencyKey.objects.filter(created_at__lt=now - idempotency.KEPT_FOR).delete()[0],
        "tokens": AuthToken.objects.filter(expiry__lt=now).delete()[1].get("knox.AuthToken", 0),
    }
