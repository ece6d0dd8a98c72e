"""Issuing and revoking tokens. Each token stands for one of an account's devices."""

from django.conf import settings
from django.utils import timezone
from knox.crypto import create_token_string, hash_token
from knox.models import AuthToken
from knox.settings import CONSTANTS

from accounts.authentication import public_id
from accounts.models import MOST_USER_AGENT_LENGTH, Device, User
from inbetween_api.db import transactions
from inbetween_api.problems import Problem
from inbetween_api.sentences import say


def issue_token(user: User, user_agent: str = "") -> str:
    token: str = create_token_string()
    store_token(user, token, user_agent)
    return token


def store_token(user: User, token: str, user_agent: str, salt: str = "") -> None:
    expiry, start = timezone.now() + settings.TOKEN_LIFETIME, token[: CONSTANTS.TOKEN_KEY_LENGTH]
    row = AuthToken(digest=hash_token(token), token_key=start, user=user, expiry=expiry)
    user_agent = "".join(filter(str.isprintable, user_agent))[:MOST_USER_AGENT_LENGTH]
    with transactions.write_transaction():
        row.save(force_insert=True)
        Device.objects.create(token=row, user_agent=user_agent, salt=salt)


def token_for_this_request(user: User, user_agent: str = "") -> str:
    """The request's token, or a new one if the caller was authenticated some other way."""
    user.token_in_use = user.token_in_use or issue_token(user, user_agent)
    return user.token_in_use


def sign_out(*, user: User, everywhere: bool = False) -> None:
    tokens = AuthToken.objects.filter(user=user)
    (tokens if everywhere else tokens.filter(digest=hash_token(user.token_in_use))).delete()


def end_token(*, user: User, token_id: str) -> None:
    tokens = AuthToken.objects.filter(user=user)
    digests = [digest for digest in tokens.values_list("digest", flat=True) if public_id(digest) == token_id.lower()]
    if not digests:
        raise Problem("not_found", say("The account has no token with that id. It may have ended already."))
    tokens.filter(digest__in=digests).delete()
