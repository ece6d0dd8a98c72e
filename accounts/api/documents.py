from typing import Annotated, NotRequired
from uuid import UUID

from typing_extensions import Doc, TypedDict

from accounts.models import User


class UserDocument(TypedDict):
    id: UUID
    username: str | None
    name: str
    name_is_made_up: Annotated[bool, Doc("The server chose the name, so you may ask for one.")]
    name_locked: Annotated[bool, Doc("Staff have set the name, and no other may be used.")]
    is_guest: bool
    on_leaderboard: bool


def user_document(user: User) -> UserDocument:
    return {
        "id": user.id,
        "username": user.username,
        "name": user.name,
        "name_is_made_up": user.name_is_made_up,
        "name_locked": user.name_locked,
        "is_guest": user.is_guest,
        "on_leaderboard": user.on_leaderboard,
    }


ShownOnce = Annotated[str | None, Doc("Resets a forgotten password. Have the person keep it: it is not shown again.")]


class Session(TypedDict):
    token: Annotated[str, Doc("Send it as `Authorization: Bearer <token>`.")]
    user: UserDocument
    recovery_code: NotRequired[ShownOnce]


def session(user: User, token: str) -> Session:
    return {"token": token, "user": user_document(user)}
