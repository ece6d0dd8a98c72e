"""Checks apps' keys, and bearer tokens, which knox hashes and stores. Every move checks a token, so that is raw SQL."""

import re
from collections.abc import Mapping, Sequence
from datetime import timedelta
from typing import Any, NamedTuple

from django.conf import settings
from django.contrib.auth.models import AnonymousUser
from django.utils import timezone
from drf_spectacular.extensions import OpenApiAuthenticationExtension
from knox.crypto import hash_token
from knox.models import AuthToken
from rest_framework.authentication import BaseAuthentication
from rest_framework.request import Request

from accounts.models import App, User
from inbetween_api.db import database, transactions

APP_KEY_PREFIX = "ibk_"
_OWN_TOKEN = re.compile(rf"(?:\S+ +)?((?:{APP_KEY_PREFIX})?[0-9a-f]{{64}})")
_RENEW_EVERY = timedelta(days=1)
_read_user = database.RowReader(User, "u")
_FIND_TOKENS = f"""
    SELECT t.digest, t.expiry, {_read_user.columns}
    FROM knox_authtoken t JOIN accounts_user u ON u.id = t.user_id
    WHERE t.digest {database.in_list("text")} AND u.is_active
"""


def bearer_token(environ: Mapping[str, Any]) -> str | None:
    """The token after `Bearer`. Under another scheme, such as `Token`, or none, only this API's format is accepted.

    Anything else is left to the site's own authentication classes.
    """
    header = environ.get("HTTP_AUTHORIZATION", "").strip()
    scheme, _, credentials = header.partition(" ")
    if scheme.lower() == "bearer":
        return str(credentials.strip())
    own = _OWN_TOKEN.fullmatch(header)
    return own[1] if own else None


def public_id(digest: str) -> str:
    """An id for a token or key that is safe to show."""
    return digest[:16]


class _Holder(NamedTuple):
    user: User
    age: timedelta
    """The time since the token was last renewed."""


def look_up_tokens(tokens: Sequence[str]) -> list[_Holder | None]:
    """Each token's holder, in the order given, or None if it has none. No two results share a `User` instance."""
    digests, full_term = list(map(hash_token, tokens)), timezone.now() + settings.TOKEN_LIFETIME
    rows = {digest: row for digest, *row in database.query(_FIND_TOKENS, [database.as_list(digests)])}
    return [
        _Holder(_read_user(row[1:]), full_term - database.read_timestamp(row[0])) if row else None
        for row in map(rows.get, digests)
    ]


class BearerAuthentication(BaseAuthentication):
    """Authenticates a token or an app's key. An unknown one is left to the site's other authentication classes.

    With an app's key, `request.user` is anonymous and `request.auth` is the `App`.
    """

    def authenticate(self, request: Request) -> tuple[User, str] | tuple[AnonymousUser, App] | None:
        token = bearer_token(request.META)
        if token is None:
            return None
        if token.startswith(APP_KEY_PREFIX):
            app = App.objects.filter(key_digest=hash_token(token)).first()
            return (AnonymousUser(), app) if app else None
        holder = transactions.read(token, lambda: look_up_tokens([token])[0])
        if holder is None or holder.age >= settings.TOKEN_LIFETIME:
            return None
        if holder.age >= _RENEW_EVERY:
            AuthToken.objects.filter(digest=hash_token(token)).update(expiry=timezone.now() + settings.TOKEN_LIFETIME)
        holder.user.token_in_use = token
        return holder.user, token

    def authenticate_header(self, request: Request) -> str:
        return "Bearer"


class BearerScheme(OpenApiAuthenticationExtension):  # type: ignore[no-untyped-call]
    target_class = BearerAuthentication
    name = "bearer"

    def get_security_definition(self, auto_schema: Any) -> dict[str, str]:
        return {"type": "http", "scheme": "bearer"}
