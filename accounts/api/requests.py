"""What callers may send."""

import unicodedata
from typing import Any

from rest_framework import serializers

from accounts.models import MOST_USERNAME_LENGTH, validate_username
from inbetween_api.http.fields import Name, StrictSerializer, Switch

_MOST_PASSWORD_LENGTH = 128


class Username(serializers.CharField):
    def __init__(self, **kwargs: Any) -> None:
        super().__init__(max_length=MOST_USERNAME_LENGTH, **kwargs)

    def to_internal_value(self, data: Any) -> str:
        return unicodedata.normalize("NFKC", super().to_internal_value(data))


def _password() -> serializers.CharField:
    return serializers.CharField(max_length=_MOST_PASSWORD_LENGTH, trim_whitespace=False)


class GuestRequest(StrictSerializer):
    name = Name(required=False, allow_blank=True, allow_null=True)


class RegisterRequest(GuestRequest):
    username = Username(validators=[validate_username])
    password = _password()


class LoginRequest(StrictSerializer):
    username = Username()
    password = _password()


class LogoutRequest(StrictSerializer):
    everywhere = Switch(default=False, help_text="Revoke all the account's tokens, not only this one.")


class PasswordRequest(StrictSerializer):
    old_password = _password()
    new_password = _password()


class RenameRequest(StrictSerializer):
    name = Name(required=False)
