"""One-time codes that sign another device in to the caller's account."""

from datetime import datetime, timedelta

from django.utils import timezone
from knox.crypto import hash_token

from accounts.models import LoginLink, User
from accounts.services.codes import code_from, digest_of
from accounts.services.locks import lock_open_accounts
from accounts.services.tokens import issue_token
from inbetween_api.db import transactions
from inbetween_api.problems import Problem
from inbetween_api.sentences import say

LASTS = timedelta(minutes=10)


def login_code(user: User, salt: str) -> str:
    return code_from("login link", salt, user.token_in_use)


def create_login_link(*, user: User, salt: str) -> datetime:
    """Make `login_code(user, salt)` valid, and return when it expires. The salt must be new and random."""
    if not user.token_in_use:
        raise Problem(
            "permission_denied", say("A sign-in link ends with its token, and this request has no bearer token.")
        )
    link = LoginLink(digest_of(login_code(user, salt)), hash_token(user.token_in_use), timezone.now() + LASTS)
    with transactions.write_transaction():
        link.save(force_insert=True)
    return link.expires_at


def find_login_link(code: str) -> tuple[LoginLink, User]:
    link = LoginLink.objects.filter(digest=digest_of(code), expires_at__gt=timezone.now()).first()
    user = link and User.objects.filter(is_active=True, auth_token_set__digest=link.token_digest).first()
    if not (link and user):
        raise Problem("bad_credentials", say("This sign-in link is wrong, was used or has expired. Ask for a new one."))
    return link, user


def redeem_login_link(*, code: str, user_agent: str = "") -> tuple[User, str]:
    """Use the code up. Returns its account and a new token."""
    _, user = find_login_link(code)
    with transactions.write_transaction():
        lock_open_accounts([user.id])
        # Found again under the lock, since another request may have used the code or closed the account.
        link, user = find_login_link(code)
        link.delete()
        return user, issue_token(user, user_agent)
