"""Signing in with a password or a recovery code, either of which may bring a guest along."""

from django.contrib.auth import authenticate

from accounts.models import RecoveryCode, User
from accounts.services.codes import digest_of
from accounts.services.lifecycle import merge_guest
from accounts.services.locks import lock_accounts
from accounts.services.passwords import account_is_closed, issue_recovery_code, set_password
from accounts.services.tokens import issue_token, token_for_this_request
from inbetween_api.db import transactions
from inbetween_api.problems import Problem
from inbetween_api.sentences import say


def sign_in(*, username: str, password: str, guest: User | None = None, user_agent: str = "") -> tuple[User, str]:
    """Check the password and issue a token. If `guest` is given, merge that guest into the account."""
    user = authenticate(username=username, password=password)
    if not isinstance(user, User):
        closed = User.objects.named(username).filter(is_active=False).first()
        if closed and closed.check_password(password):
            raise account_is_closed()
        raise Problem("bad_credentials", say("The username or the password is wrong."))
    with transactions.write_transaction():
        if guest and guest != user:
            merge_guest(guest, user)
        return user, issue_token(user, user_agent)


def recover(
    *, username: str, recovery_code: str, new_password: str, user_agent: str = "", guest: User | None = None
) -> tuple[User, str, str]:
    """Reset the password. Returns the account, a token that replaces all its others, and a new recovery code."""
    wrong = Problem("bad_credentials", say("The username or the recovery code is wrong."))
    matching = RecoveryCode.objects.filter(digest=digest_of(recovery_code), user__in=User.objects.named(username))
    kept = matching.select_related("user").first()
    if kept is None:
        raise wrong
    user = kept.user
    if not user.is_active:
        raise account_is_closed()
    set_password(user, new_password, field="new_password")
    with transactions.write_transaction():
        lock_accounts(user, [guest.id] if guest else [])
        if not matching.exists():
            raise wrong
        if guest and guest != user:
            merge_guest(guest, user)
        token = token_for_this_request(user, user_agent)
        user.save(update_fields=["password"])
        return user, token, issue_recovery_code(user)
