"""Bearer tokens. Knox makes, hashes and stores them; the look-up is one statement, since every move pays for it."""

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
_FIND_TOKEN = f"""
    SELECT t.expiry, {_read_user.columns}
    FROM knox_authtoken t JOIN accounts_user u ON u.id = t.user_id
    WHERE t.digest = %s AND u.is_active
"""


class BearerAuthentication(BaseAuthentication):
    def authenticate(self, request: Request) -> tuple[User, str] | None:
        scheme, _, token = request.META.get("HTTP_AUTHORIZATION", "").strip().partition(" ")
        if scheme.lower() != "bearer":
            return None
        token = token.strip()
        digest, now = hash_token(token), timezone.now()
        for expiry, *row in database.query(_FIND_TOKEN, [digest]):
            time_left = database.read_timestamp(expiry) - now
            if time_left > timedelta():
                if time_left < settings.TOKEN_LIFETIME - _RENEW_EVERY:
                    AuthToken.objects.filter(digest=digest).update(expiry=now + settings.TOKEN_LIFETIME)
                user = _read_user(row)
                user.token_in_use = token
                return user, token
        raise AuthenticationFailed("That token is unknown, expired or revoked.")

    def authenticate_header(self, request: Request) -> str:
        return "Bearer"


class BearerScheme(OpenApiAuthenticationExtension):  # type: ignore[no-untyped-call]
    target_class = BearerAuthentication
    name = "bearer"

    def get_security_definition(self, auto_schema: Any) -> dict[str, str]:
        return {"type": "http", "scheme": "bearer"}
