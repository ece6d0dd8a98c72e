from http import HTTPStatus
from typing import Any

from rest_framework.request import Request
from rest_framework.response import Response

from accounts import limits, services
from accounts.authentication import bearer_token
from accounts.models import User
from inbetween_api.http.endpoint import Endpoint
from inbetween_api.problems import Problem, invalid
from inbetween_api.sentences import say

EXAMPLE_LOGIN = {"username": "marigold", "password": "three lamps and a kite"}


def user_agent_of(request: Request) -> str:
    return str(request.META.get("HTTP_USER_AGENT", ""))


class GuessedEndpoint(Endpoint):
    """Checks a password or a code. Only a wrong one counts against its `guess`: no other refusal, and no replay."""

    carries_passwords = True
    guess: limits.Guess | None = None

    def count_a_guess_at_own_password(self) -> None:
        self.guess = limits.password_guess(self.request, self.user.username or self.user.id.hex)

    def handle_exception(self, exc: Exception) -> Response:
        if isinstance(exc, services.WrongPassword) or (isinstance(exc, Problem) and exc.code == "bad_credentials"):
            self.guess = None
        return super().handle_exception(exc)

    def finalize_response(self, request: Request, response: Any, *args: Any, **kwargs: Any) -> Any:
        # Here, where no transaction can undo it.
        if self.guess and response.status_code < HTTPStatus.INTERNAL_SERVER_ERROR:
            self.guess.succeeded()
        return super().finalize_response(request, response, *args, **kwargs)


class SignInEndpoint(GuessedEndpoint):
    """Needs no token, but takes a guest's for `merge_guest`."""

    open_methods = ("POST",)
    ignores_bad_tokens = True
    may_use_a_token = True

    def guest_to_merge(self) -> User:
        if self.viewer:
            return self.viewer
        if bearer_token(self.request.META) is None:
            raise invalid({"merge_guest": say("merge_guest needs the guest's token in the Authorization header.")})
        detail = say("The guest's token has ended, as it does once the guest is merged. Sign in without merge_guest.")
        raise Problem("not_authenticated", detail)
