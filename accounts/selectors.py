"""An account's tokens, which are its devices, and apps' keys."""

from collections.abc import Collection
from datetime import datetime
from typing import Annotated
from uuid import UUID

from django.conf import settings
from django.db.models import QuerySet
from django.utils import timezone
from knox.crypto import hash_token
from knox.models import AuthToken
from typing_extensions import Doc, TypedDict

from accounts.authentication import public_id
from accounts.models import App, User


class TokenDocument(TypedDict):
    id: str
    current: Annotated[bool, Doc("This request came with it.")]
    user_agent: Annotated[str, Doc("Of the request that signed in, or the name of the account's app.")]
    created_at: datetime
    last_used_at: Annotated[datetime, Doc("To within a day.")]
    expires_at: datetime


def tokens_of(user: User) -> QuerySet[AuthToken]:
    tokens: QuerySet[AuthToken] = AuthToken.objects.filter(user=user, expiry__gt=timezone.now())
    return tokens.select_related("device")


def token_documents(user: User, tokens: list[AuthToken]) -> list[TokenDocument]:
    return [
        {
            "id": public_id(token.digest),
            "current": token.digest == hash_token(user.token_in_use),
            "user_agent": token.device.user_agent if hasattr(token, "device") else "",
            "created_at": token.created,
            "last_used_at": max(token.created, token.expiry - settings.TOKEN_LIFETIME),
            "expires_at": token.expiry,
        }
        for token in tokens
    ]


def credential_of(caller: User | App) -> str:
    """The public id of the token or key that the caller came with. One whom a site's own class signed in has none."""
    if isinstance(caller, App):
        return public_id(caller.key_digest or "")
    return public_id(hash_token(caller.token_in_use)) if caller.token_in_use else ""


def live_credentials(holder_ids: Collection[UUID]) -> set[str]:
    """The public ids of the working tokens and keys of these accounts and apps."""
    tokens = AuthToken.objects.filter(user__in=holder_ids, expiry__gt=timezone.now()).values_list("digest", flat=True)
    keys = App.objects.filter(id__in=holder_ids).values_list("key_digest", flat=True)
    return {public_id(digest) for digest in (*tokens, *keys) if digest}
