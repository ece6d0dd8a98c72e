"""What callers may send."""

import unicodedata
from typing import Any

from rest_framework import serializers

from accounts.models import MOST_EXTERNAL_ID_LENGTH, MOST_USERNAME_LENGTH, validate_username
from inbetween_api.http.fields import Name, StrictSerializer, Switch, field_error
from inbetween_api.sentences import say

_MOST_PASSWORD_LENGTH = 128


class Username(serializers.CharField):
    def __init__(self, **kwargs: Any) -> None:
        super().__init__(max_length=MOST_USERNAME_LENGTH, **kwargs)

    def to_internal_value(self, data: Any) -> str:
        return unicodedata.normalize("NFKC", super().to_internal_value(data))


def _password(*, required: bool = True) -> serializers.CharField:
    return serializers.CharField(max_length=_MOST_PASSWORD_LENGTH, trim_whitespace=False, required=required)


class GuestRequest(StrictSerializer):
    name = Name(required=False, allow_blank=True, allow_null=True)


class RegisterRequest(GuestRequest):
    username = Username(validators=[validate_username])
    password = _password()


def _merge_guest() -> Switch:
    return Switch(required=False, help_text="Bring the matches, seats and record of the token's guest along.")


class LoginRequest(StrictSerializer):
    username = Username()
    password = _password()
    merge_guest = _merge_guest()


class ExternalId(serializers.CharField):
    def to_internal_value(self, data: Any) -> str:
        # A number too long to stay whole has lost digits, and could be another person's id.
        if type(data) not in (str, int):
            raise field_error(say("Give the id as a string."))
        return super().to_internal_value(data)


class ExternalRequest(StrictSerializer):
    external_id = ExternalId(
        max_length=MOST_EXTERNAL_ID_LENGTH, trim_whitespace=False, help_text="The app's own id for the person."
    )
    name = Name(required=False, allow_blank=True, allow_null=True, help_text="Used if the account is new.")


class RecoveryCodeRequest(StrictSerializer):
    password = _password()


class RecoverRequest(StrictSerializer):
    username = Username()
    recovery_code = serializers.CharField(max_length=100)
    new_password = _password()
    merge_guest = _merge_guest()


class LoginLinkRequest(StrictSerializer):
    table = serializers.UUIDField(required=False, allow_null=True, help_text="The table that the link opens.")


class RedeemRequest(StrictSerializer):
    code = serializers.CharField(max_length=100)


class LogoutRequest(StrictSerializer):
    everywhere = Switch(default=False, help_text="Revoke all the account's tokens, not only this one.")


class PasswordRequest(StrictSerializer):
    old_password = _password()
    new_password = _password()


class RenameRequest(StrictSerializer):
    # A person who clears the box is told that it cannot be empty.
    refuses_empty = ("name",)

    name = Name(required=False)
    rename_seats = Switch(required=False, help_text="Use the name too at unfinished tables where the seat has another.")
    on_leaderboard = Switch(required=False, help_text="False keeps the account off the public list.")


class DeleteRequest(StrictSerializer):
    # An empty box must not pass for a password that was left out.
    refuses_empty = ("password",)

    password = _password(required=False)
