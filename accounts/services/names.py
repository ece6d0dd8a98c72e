"""The names that an account has gone by: keeping them for staff, and wiping them when it is erased."""

import re
import unicodedata
from collections.abc import Collection
from uuid import UUID

from django.contrib.admin.models import LogEntry
from django.db.models import Q

from accounts.models import MOST_USERNAME_LENGTH, FormerName, StaffNote, User
from accounts.searchable import name_holds
from accounts.text import JOINERS, folded
from inbetween_api.problems import Problem
from inbetween_api.sentences import say

DELETED_NAME = "Deleted player"


def require_free_to_take(user: User, name: str | None) -> None:
    """Call with the account locked, before a player takes a name of their own choice."""
    if name and User.objects.filter(id=user.id, name_locked=True).exclude(name=name).exists():
        raise Problem("permission_denied", say("Staff have set your name, so you cannot use another."))


def remember_name(user_id: UUID | None, name: str) -> None:
    if user_id and name:
        FormerName.objects.bulk_create([FormerName(user_id=user_id, name=name).refolded()], ignore_conflicts=True)


def names_of(user: User) -> set[str]:
    return set(filter(None, (user.name, user.username, *user.former_names.values_list("name", flat=True))))


def wipe_from_staff_log(user: User, names: Collection[str], *, also: Q | None = None) -> None:
    """Wipe the names from the entries about the account, and from those that `also` matches.

    Never from others: anyone can take a word as their name, and would then wipe that word from every reason.
    """
    LogEntry.objects.filter(object_id=str(user.id)).update(object_repr=DELETED_NAME)
    entries = LogEntry.objects.filter(Q(object_id=str(user.id)) | Q(note__account=user) | (also or Q()))
    naming = Q(Q(entry__object_id=str(user.id)), *map(name_holds, names), _connector=Q.OR)
    for note in StaffNote.objects.filter(naming, entry__in=entries).select_for_update(of=["self"]).order_by("pk"):
        note.reason = without_names(names, note.reason)
        note.save()


def without_names(names: Collection[str], text: str) -> str:
    """Replace each run of whole words that is one of the names, the longest first."""
    folded_names = set(map(folded, names))
    # `\w` alone would end a word at each of Devanagari's vowel signs.
    shape = "".join("a" if unicodedata.category(each)[0] == "M" or each in JOINERS else each for each in text)
    ends = [word.end() for word in re.finditer(r"\S(?!\w)", shape)]
    wiped, done = "", 0
    for start in (word.start() for word in re.finditer(r"(?<!\w)\S", shape)):
        spans = (end for end in ends if done <= start < end <= start + 2 * MOST_USERNAME_LENGTH)
        if found := [end for end in spans if folded(text[start:end]) in folded_names]:
            wiped, done = wiped + text[done:start] + DELETED_NAME, found[-1]
    return wiped + text[done:]
