from http import HTTPStatus
from typing import Annotated, Any
from uuid import UUID

from django.http import HttpResponse
from rest_framework.request import Request
from rest_framework.response import Response
from typing_extensions import Doc, TypedDict

from accounts import limits, services
from accounts.api import requests
from accounts.models import User
from inbetween_api.http.endpoint import Endpoint
from inbetween_api.http.idempotent import idempotent
from inbetween_api.http.responses import Answer, no_content
from inbetween_api.http.schema import operation

_EXAMPLE_LOGIN = {"username": "marigold", "password": "three lamps and a kite"}
_EXAMPLE_PASSWORDS = {"old_password": _EXAMPLE_LOGIN["password"], "new_password": "four lamps and a swing"}


class UserDocument(TypedDict):
    id: UUID
    username: str | None
    name: str
    is_guest: bool


def _user_document(user: User) -> UserDocument:
    return {"id": user.id, "username": user.username, "name": user.name, "is_guest": user.is_guest}


class Session(TypedDict):
    token: Annotated[str, Doc("Send it as `Authorization: Bearer <token>`.")]
    user: UserDocument


def _session(user: User, token: str, status: int) -> Answer[Session]:
    return Answer({"token": token, "user": _user_document(user)}, status)


class GuestView(Endpoint):
    open_methods = ("POST",)
    # A stale token left in a client must not stand in the way of getting a new one.
    ignores_bad_tokens = True

    @operation("create_guest", "accounts", 201, body=requests.GuestRequest, example={"name": "Kite"})
    def post(self, request: Request) -> Answer[Session]:
        """Play at once, with no sign-up."""
        body = self.body(requests.GuestRequest)
        limits.GUESTS.spend(limits.address_of(request))
        return _session(*services.create_guest(**body), 201)


class RegisterView(Endpoint):
    open_methods = ("POST",)
    carries_passwords = True

    def spend_limits(self) -> None:
        limits.REGISTRATIONS.spend(limits.address_of(self.request))

    @operation("register", "accounts", 201, body=requests.RegisterRequest, example=_EXAMPLE_LOGIN)
    @idempotent
    def post(self, request: Request) -> Answer[Session]:
        """With a guest's token, that guest becomes the account and keeps its matches and its token."""
        user = services.register(guest=self.viewer, **self.body(requests.RegisterRequest))
        return _session(user, services.token_for_this_request(user), 201)


class LoginView(Endpoint):
    open_methods = ("POST",)
    ignores_bad_tokens = True

    @operation(
        "login",
        "accounts",
        200,
        body=requests.LoginRequest,
        refusals=("bad_credentials",),
        example=_EXAMPLE_LOGIN,
    )
    def post(self, request: Request) -> Answer[Session]:
        """A new token for this device. The account's seats are its own on every device."""
        body = self.body(requests.LoginRequest)
        attempt = limits.PasswordAttempt(request, body["username"])
        user, token = services.sign_in(**body)
        attempt.succeeded()
        return _session(user, token, 200)


class LogoutView(Endpoint):
    @operation("logout", "accounts", 204, body=requests.LogoutRequest)
    @idempotent
    def post(self, request: Request) -> HttpResponse:
        """Revoke this token, or all the account's tokens."""
        services.sign_out(user=self.user, **self.body(requests.LogoutRequest))
        return no_content()


class PasswordView(Endpoint):
    carries_passwords = True
    attempt: limits.PasswordAttempt | None = None

    def spend_limits(self) -> None:
        self.attempt = limits.PasswordAttempt(self.request, self.user.username or self.user.id.hex)

    def handle_exception(self, exc: Exception) -> Response:
        if isinstance(exc, services.WrongPassword):
            self.attempt = None
        return super().handle_exception(exc)

    def finalize_response(self, request: Request, response: Any, *args: Any, **kwargs: Any) -> Any:
        # Here, where no transaction can undo it: only a wrong guess counts, and not a weak new password or a replay.
        if self.attempt and response.status_code < HTTPStatus.INTERNAL_SERVER_ERROR:
            self.attempt.succeeded()
        return super().finalize_response(request, response, *args, **kwargs)

    @operation("change_password", "accounts", 204, body=requests.PasswordRequest, example=_EXAMPLE_PASSWORDS)
    @idempotent
    def post(self, request: Request) -> HttpResponse:
        """The account's other tokens stop working."""
        services.change_password(user=self.user, **self.body(requests.PasswordRequest))
        return no_content()


class MeView(Endpoint):
    @operation("get_me", "accounts", 200)
    def get(self, request: Request) -> Answer[UserDocument]:
        """The caller's account."""
        return Answer(_user_document(self.user))

    @operation("rename_me", "accounts", 200, body=requests.RenameRequest, example={"name": "Marigold"})
    @idempotent
    def patch(self, request: Request) -> Answer[UserDocument]:
        """Change the name that other players see."""
        services.rename(user=self.user, name=self.body(requests.RenameRequest).get("name", self.user.name))
        return Answer(_user_document(self.user))

    @operation("delete_me", "accounts", 204)
    @idempotent
    def delete(self, request: Request) -> HttpResponse:
        """Give up every open seat and anonymise the account. Other players' history stays whole."""
        services.delete_account(user=self.user)
        return no_content()
