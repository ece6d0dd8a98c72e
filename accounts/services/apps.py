"""Apps: their keys, their secrets and their users' accounts."""

import base64
import secrets
from datetime import timedelta

from django.db.models import F
from django.utils import timezone
from django.utils.crypto import constant_time_compare, salted_hmac
from knox.crypto import hash_token
from knox.models import AuthToken

from accounts import limits
from accounts.authentication import APP_KEY_PREFIX
from accounts.models import App, Device, User
from accounts.services.locks import lock_account
from accounts.services.tokens import store_token
from inbetween_api.db import database, transactions
from inbetween_api.problems import Problem
from inbetween_api.sentences import say

OLD_SECRET_LASTS = timedelta(hours=24)


def create_app(app: App) -> None:
    """Save a new app. Afterwards `app.new_key` holds the only copy of its key."""
    app.new_key, app.webhook_secret = _new_key(), _new_webhook_secret()
    app.key_digest = hash_token(app.new_key)
    app.save(force_insert=True)


def rotate_key(app: App) -> str:
    """Replace the app's key, which also restores a revoked app. Its accounts' tokens keep working."""
    key = _new_key()
    app.key_digest = hash_token(key)
    with transactions.write_transaction():
        app.save(update_fields=["key_digest"])
    return key


def rotate_webhook_secret(app: App, *, end_old: bool = False) -> str:
    """Calls are signed with the old secret too for a day, unless `end_old`."""
    secret, until = _new_webhook_secret(), None if end_old else timezone.now() + OLD_SECRET_LASTS
    old = "" if end_old else F("webhook_secret")
    App.objects.filter(id=app.id).update(webhook_secret=secret, old_webhook_secret=old, old_secret_until=until)
    return secret


def resume_webhook(app: App) -> None:
    """Call it again, although it answered 410 or asked for a pause."""
    App.objects.filter(id=app.id).update(webhook_gone_at=None, webhook_paused_until=None)


def revoke_app(app: App) -> None:
    """Revoke the app's key and its accounts' tokens. The accounts keep their seats and history."""
    with transactions.write_transaction():
        _lock(app)
        app.key_digest = None
        app.save(update_fields=["key_digest"])
        AuthToken.objects.filter(user__app=app).only("digest", "user").delete()


def sign_in_external(*, app: App, key: str, external_id: str, name: str | None = None) -> tuple[User, str, bool]:
    """The app's account for the id, its token, and whether the account is new."""
    user = _account_of(app, external_id)
    if user is None:
        limits.new_accounts_of(app).spend(app.id.hex)
    elif token := _token_given_before(user, key):
        return user, token, False
    with transactions.write_transaction():
        _lock(app)
        if not App.objects.filter(id=app.id, key_digest=hash_token(key)).exists():
            raise Problem("not_authenticated", say("That key has been replaced or revoked."))
        known = _account_of(app, external_id)
        user = known or _create_account(app, external_id, name)
        lock_account(user)
        return user, _token_given_before(user, key) or _give_token(user, key, app), known is None


def _lock(app: App) -> None:
    database.lock_names(f"app {app.id}")


def _account_of(app: App, external_id: str) -> User | None:
    user = User.objects.filter(app=app, external_id=external_id).first()
    if user and not user.is_active:
        raise Problem("permission_denied", say("Staff have closed this person's account."))
    return user


def _create_account(app: App, external_id: str, name: str | None) -> User:
    user = User(app=app, external_id=external_id)
    user.take_name(name)
    user.set_unusable_password()
    user.save(force_insert=True)
    return user


# Only a token's hash is stored. Deriving the token from the key lets each call return it again, not create another.
def _token_from(key: str, salt: str) -> str:
    return salted_hmac("app token", f"{key} {salt}", algorithm="sha256").hexdigest()


def _give_token(user: User, key: str, app: App) -> str:
    salt = secrets.token_hex(16)
    store_token(user, token := _token_from(key, salt), app.name, salt)
    return token


def _token_given_before(user: User, key: str) -> str | None:
    devices = Device.objects.filter(token__user=user, token__expiry__gt=timezone.now())
    for digest, salt in devices.values_list("token_id", "salt"):
        if constant_time_compare(hash_token(token := _token_from(key, salt)), digest):
            return token
    return None


def _new_key() -> str:
    return APP_KEY_PREFIX + secrets.token_hex(32)


def _new_webhook_secret() -> str:
    return f"whsec_{base64.b64encode(secrets.token_bytes(32)).decode()}"
