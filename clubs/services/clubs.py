"""Making a club, and changing its settings."""

from typing import Any, TypedDict, Unpack
from uuid import UUID
from zoneinfo import ZoneInfo

from django.utils import timezone

from accounts.models import User
from accounts.services import lock_account
from clubs.models import Club, ClubRole, Member
from clubs.services import codes, members
from clubs.services.locks import organising
from games.engine.options import DASHAIN
from games.services.lobby.tables import checked_rules
from inbetween_api.db import transactions


class Settings(TypedDict, total=False):
    name: str
    preset: str
    rules: dict[str, Any]
    time_zone: ZoneInfo


def create_club(*, owner: User, **settings: Unpack[Settings]) -> Member:
    """Returns the owner's place in it."""
    zone = timezone.get_default_timezone_name()
    club = Club(preset=DASHAIN.name, rules={}, time_zone=zone, created_at=timezone.now())
    _apply_settings(club, settings)
    with transactions.write_transaction():
        lock_account(owner)
        club.invite_code = club.watch_key = codes.unused_code()
        club.save(force_insert=True)
        return members.add(club, owner, ClubRole.OWNER)


def change_settings(*, club_id: UUID, by: User | None, **settings: Unpack[Settings]) -> Club:
    with organising(club_id, by) as club:
        _apply_settings(club, settings)
        club.save()
    return club


def _apply_settings(club: Club, settings: Settings) -> None:
    preset = settings.get("preset", club.preset)
    club.preset, club.rules = preset, checked_rules(club, preset, settings.get("rules", {})).options()
    club.name, club.time_zone = settings.get("name", club.name), str(settings.get("time_zone", club.time_zone))
