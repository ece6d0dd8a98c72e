from django.http import HttpResponse
from rest_framework.request import Request
from typing_extensions import TypedDict

from accounts import limits, services
from accounts.api import requests
from accounts.api.documents import Session, ShownOnce, session
from accounts.api.views.base import EXAMPLE_LOGIN, GuessedEndpoint, SignInEndpoint, user_agent_of
from inbetween_api.http.idempotent import idempotent
from inbetween_api.http.responses import Answer, no_content
from inbetween_api.http.schema import operation

_EXAMPLE_PASSWORD = EXAMPLE_LOGIN["password"]


class _AsksThePassword(GuessedEndpoint):
    def spend_limits(self) -> None:
        self.count_a_guess_at_own_password()


class PasswordView(_AsksThePassword):
    @operation(
        "change_password",
        "accounts",
        204,
        body=requests.PasswordRequest,
        # The same one, so that the other examples go on working.
        example={"old_password": _EXAMPLE_PASSWORD, "new_password": _EXAMPLE_PASSWORD},
    )
    @idempotent
    def post(self, request: Request) -> HttpResponse:
        """The account's other tokens stop working."""
        services.change_password(user=self.user, **self.body(requests.PasswordRequest))
        return no_content()


class NewRecoveryCode(TypedDict):
    recovery_code: ShownOnce


class RecoveryCodeView(_AsksThePassword):
    @operation(
        "replace_recovery_code",
        "accounts",
        200,
        body=requests.RecoveryCodeRequest,
        example={"password": _EXAMPLE_PASSWORD},
    )
    @idempotent
    def post(self, request: Request) -> Answer[NewRecoveryCode]:
        """A new recovery code. The old one stops working."""
        code = services.replace_recovery_code(user=self.user, **self.body(requests.RecoveryCodeRequest))
        return Answer({"recovery_code": code}, stored_instead={"recovery_code": None})

    def body_from(self, stored: object) -> NewRecoveryCode:
        return {"recovery_code": services.recovery_code_again(self.user)}


class RecoverView(SignInEndpoint):
    @operation(
        "recover",
        "accounts",
        200,
        body=requests.RecoverRequest,
        refusals=("bad_credentials", "already_seated", "removed"),
        example={
            "username": EXAMPLE_LOGIN["username"],
            "recovery_code": "the one that auth/register/ gave",
            "new_password": _EXAMPLE_PASSWORD,
        },
    )
    def post(self, request: Request) -> Answer[Session]:
        """Reset a forgotten password. Every other token ends, and the answer has a new recovery code."""
        body = self.body(requests.RecoverRequest)
        guest = self.guest_to_merge() if body.pop("merge_guest", False) else None
        self.guess = limits.recovery_guess(request, body["username"])
        user, token, code = services.recover(**body, guest=guest, user_agent=user_agent_of(request))
        limits.forget_wrong_passwords(request, body["username"])
        return Answer({**session(user, token), "recovery_code": code})
