"""A club's invite code."""

from uuid import UUID

from accounts.models import User
from clubs.models import CODE_LENGTH, Club, RetiredCode
from clubs.services.locks import organising
from clubs.signals import code_replaced
from games.models.table import new_invite_code


def replace_code(*, club_id: UUID, by: User | None) -> Club:
    """Every earlier code stops working, and so does every link to one of its tournaments."""
    with organising(club_id, by) as club:
        retire_code(club)
        RetiredCode.objects.filter(club=club).update(is_closed=True)
        club.watch_key = club.invite_code
        club.save()
        code_replaced.send(Club, club_id=club_id)
    return club


def retire_code(club: Club) -> None:
    """Give a locked club a new code, as after a removal, so that its person cannot come back as a new guest."""
    RetiredCode.objects.create(code=club.invite_code, club=club)
    club.invite_code = unused_code()
    club.save(update_fields=["invite_code"])


def unused_code() -> str:
    while True:
        code = new_invite_code(CODE_LENGTH)
        if not (Club.objects.filter(invite_code=code).exists() or RetiredCode.objects.filter(code=code).exists()):
            return code
