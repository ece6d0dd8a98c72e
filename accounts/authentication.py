"""Bearer tokens. Knox makes, hashes and stores them; the look-up is one statement, since every move pays for it."""

from collections.abc import Iterable, Iterator, Mapping
from datetime import timedelta
from typing import Any

from django.conf import settings
from django.utils import timezone
from drf_spectacular.extensions import OpenApiAuthenticationExtension
from knox.crypto import hash_token
from knox.models import AuthToken
from rest_framework.authentication import BaseAuthentication
from rest_framework.exceptions import AuthenticationFailed
from rest_framework.request import Request

from accounts.models import User
from inbetween_api import database

_RENEW_EVERY = timedelta(days=1)
_read_user = database.RowReader(User, "u")
_FIND_TOKENS = f"""
    SELECT t.digest, t.expiry, {_read_user.columns}
    FROM knox_authtoken t JOIN accounts_user u ON u.id = t.user_id
    WHERE t.digest {database.IN_LIST} AND u.is_active
"""


def bearer_token(environ: Mapping[str, Any]) -> str | None:
    scheme, _, token = environ.get("HTTP_AUTHORIZATION", "").strip().partition(" ")
    return token.strip() if scheme.lower() == "bearer" else None


def users_with_fresh_tokens(tokens: Iterable[str]) -> dict[str, User]:
    """Leaves out the tokens that are no good, and those due to be renewed."""
    return {user.token_in_use: user for user, age in _look_up(tokens) if age < _RENEW_EVERY}


def _look_up(tokens: Iterable[str]) -> Iterator[tuple[User, timedelta]]:
    """Each known token's user, and how long ago the token was last renewed."""
    by_digest, full_term = {hash_token(token): token for token in tokens}, timezone.now() + settings.TOKEN_LIFETIME
    for digest, expiry, *row in database.query(_FIND_TOKENS, [database.as_list(by_digest)]):
        user = _read_user(row)
        user.token_in_use = by_digest[digest]
        yield user, full_term - database.read_timestamp(expiry)


class BearerAuthentication(BaseAuthentication):
    def authenticate(self, request: Request) -> tuple[User, str] | None:
        token = bearer_token(request.META)
        if token is None:
            return None
        for user, age in _look_up([token]):
            if age < settings.TOKEN_LIFETIME:
                if age >= _RENEW_EVERY:
                    renewed = timezone.now() + settings.TOKEN_LIFETIME
                    AuthToken.objects.filter(digest=hash_token(token)).update(expiry=renewed)
                return user, token
        raise AuthenticationFailed("That token is unknown, expired or revoked.")

    def authenticate_header(self, request: Request) -> str:
        return "Bearer"


class BearerScheme(OpenApiAuthenticationExtension):  # type: ignore[no-untyped-call]
    target_class = BearerAuthentication
    name = "bearer"

    def get_security_definition(self, auto_schema: Any) -> dict[str, str]:
        return {"type": "http", "scheme": "bearer"}
