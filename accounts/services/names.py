"""The names that an account has gone by: keeping them for staff, and wiping them when it is erased."""

import re
from collections.abc import Collection
from uuid import UUID

from django.contrib.admin.models import LogEntry
from django.db.models import Q

from accounts.models import FormerName, StaffNote, User
from accounts.text import in_any_case

DELETED_NAME = "Deleted player"


def remember_name(user_id: UUID | None, name: str) -> None:
    if user_id and name:
        FormerName.objects.bulk_create([FormerName(user_id=user_id, name=name)], ignore_conflicts=True)


def names_of(user: User) -> set[str]:
    return set(filter(None, (user.name, user.username, *user.former_names.values_list("name", flat=True))))


def wipe_from_staff_log(user: User, names: Collection[str], *, object_ids: Collection[str] = ()) -> None:
    """In entries about the account or these objects, and in the reasons that staff typed for them."""
    LogEntry.objects.filter(object_id=str(user.id)).update(object_repr=DELETED_NAME)
    any_name = "|".join(map(in_any_case, sorted(names, key=len, reverse=True)))
    for note in StaffNote.objects.filter(Q(account=user) | Q(entry__object_id__in=object_ids)).exclude(reason=""):
        note.reason = re.sub(rf"(?<!\w)(?:{any_name})(?!\w)", DELETED_NAME, note.reason)
        note.save(update_fields=["reason"])
