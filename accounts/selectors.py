"""Accounts as staff find them, the staff log, an account's tokens, which are its devices, and apps' keys."""

from collections.abc import Callable
from datetime import datetime
from typing import Annotated
from uuid import UUID

from django.conf import settings
from django.db.models import Q, QuerySet
from django.utils import timezone
from knox.crypto import hash_token
from knox.models import AuthToken
from typing_extensions import Doc, TypedDict

from accounts.authentication import public_id
from accounts.models import App, FormerName, StaffLogEntry, User, username_key
from accounts.searchable import name_holds
from inbetween_api.problems import Problem
from inbetween_api.sentences import say


def as_id(text: str) -> UUID | None:
    try:
        return UUID(text)
    except ValueError:
        return None


def accounts_known_as(text: str) -> QuerySet[User]:
    """By id, or a part of any name that one has had. A merged guest also stands for the account that it became."""
    if account_id := as_id(text):
        known = User.objects.filter(id=account_id)
    else:
        formerly = FormerName.objects.filter(name_holds(text)).values("user")
        by_username = Q(username_key__contains=key) if (key := username_key(text)) else Q()
        known = User.objects.filter(name_holds(text) | by_username | Q(id__in=formerly))
    merged = known.filter(merged_into__isnull=False).values("merged_into")
    return User.objects.filter(id__in=known.values("id").union(merged, all=True))


def staff_log() -> QuerySet[StaffLogEntry]:
    entries = QuerySet[StaffLogEntry](StaffLogEntry)
    return entries.select_related("user", "content_type", "note__account")


def search_staff_log(
    entries: QuerySet[StaffLogEntry], text: str, concerning: Callable[[QuerySet[User]], Q]
) -> QuerySet[StaffLogEntry]:
    """`concerning` gives a filter for the entries about some accounts."""
    if object_id := as_id(text):
        return entries.filter(
            Q(object_id=str(object_id)) | Q(user=object_id) | concerning(User.objects.filter(id=object_id))
        )
    people = accounts_known_as(text)
    # The entries that Django's own pages write, such as those for groups, have no note.
    in_words = name_holds(text, of="note") | Q(note=None, object_repr__icontains=text)
    in_words |= Q(change_message__icontains=text)
    return entries.filter(in_words | Q(user__in=people) | concerning(people))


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


def require_same_credential(caller: User, credential: str) -> None:
    """A secret code is derived from the caller's token, so a retry with another token cannot be given it again."""
    if credential != credential_of(caller):
        raise Problem("idempotency_key_reused", say("That Idempotency-Key was used with another token. Use a new key."))


def is_working(credential: str, holder_id: UUID) -> bool:
    """Whether that is the public id of a token of this account's, or of this app's key."""
    tokens = AuthToken.objects.filter(user=holder_id, expiry__gt=timezone.now()).values_list("digest", flat=True)
    keys = App.objects.filter(id=holder_id).values_list("key_digest", flat=True)
    return any(digest and public_id(digest) == credential for digests in (tokens, keys) for digest in digests)
