from http import HTTPStatus
from typing import Any

from rest_framework.request import Request
from rest_framework.response import Response

from accounts import limits, services
from inbetween_api.http.endpoint import Endpoint
from inbetween_api.problems import Problem

EXAMPLE_LOGIN = {"username": "marigold", "password": "three lamps and a kite"}


def user_agent_of(request: Request) -> str:
    return str(request.META.get("HTTP_USER_AGENT", ""))


class GuessedEndpoint(Endpoint):
    """Checks a password or a code. Only a wrong one counts against its `guess`: no other refusal, and no replay."""

    carries_passwords = True
    guess: limits.Guess | None = None

    def handle_exception(self, exc: Exception) -> Response:
        if isinstance(exc, services.WrongPassword) or (isinstance(exc, Problem) and exc.code == "bad_credentials"):
            self.guess = None
        return super().handle_exception(exc)

    def finalize_response(self, request: Request, response: Any, *args: Any, **kwargs: Any) -> Any:
        # Here, where no transaction can undo it.
        if self.guess and response.status_code < HTTPStatus.INTERNAL_SERVER_ERROR:
            self.guess.succeeded()
        return super().finalize_response(request, response, *args, **kwargs)
