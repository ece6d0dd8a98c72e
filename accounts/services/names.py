"""The names that an account has gone by: keeping them for staff, and wiping them when it is erased."""

import re
from collections.abc import Collection
from uuid import UUID

from django.contrib.admin.models import LogEntry
from django.db.models import Q

from accounts.models import FormerName, StaffNote, User
from accounts.text import in_any_case
from inbetween_api.problems import Problem
from inbetween_api.sentences import say

DELETED_NAME = "Deleted player"


def require_free_to_take(user: User, name: str | None) -> None:
    """Call with the account locked, before a player takes a name of their own choice."""
    if name and User.objects.filter(id=user.id, name_locked=True).exclude(name=name).exists():
        raise Problem("permission_denied", say("Staff have set your name, so you cannot use another."))


def remember_name(user_id: UUID | None, name: str) -> None:
    if user_id and name:
        FormerName.objects.bulk_create([FormerName(user_id=user_id, name=name)], ignore_conflicts=True)


def names_of(user: User) -> set[str]:
    return set(filter(None, (user.name, user.username, *user.former_names.values_list("name", flat=True))))


def wipe_from_staff_log(user: User, names: Collection[str], *, also: Q | None = None) -> None:
    """Wipe the names from the entries about the account, and from those that `also` matches.

    Never from others: anyone can take a word as their name, and would then wipe that word from every reason.
    """
    LogEntry.objects.filter(object_id=str(user.id)).update(object_repr=DELETED_NAME)
    any_name = "|".join(map(in_any_case, sorted(names, key=len, reverse=True)))
    entries = LogEntry.objects.filter(Q(object_id=str(user.id)) | Q(note__account=user) | (also or Q()))
    notes = StaffNote.objects.filter(entry__in=entries)
    for note in notes.filter(reason__regex=any_name).select_for_update(of=["self"]).order_by("pk"):
        note.reason = re.sub(rf"(?<!\w)(?:{any_name})(?!\w)", DELETED_NAME, note.reason)
        note.save(update_fields=["reason"])
