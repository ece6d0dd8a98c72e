from typing import Any

from django.http import HttpResponse
from rest_framework.permissions import AllowAny
from rest_framework.request import Request

from accounts import limits, services
from accounts.api import shapes
from accounts.api.endpoint import Endpoint
from accounts.models import User
from inbetween_api.http.responses import json_response, no_content
from inbetween_api.http.schema import operation

_EXAMPLE_LOGIN = {"username": "marigold", "password": "three lamps and a kite"}


def _user_data(user: User) -> dict[str, Any]:
    return {"id": user.id, "username": user.username, "name": user.name, "is_guest": user.is_guest}


def _session(user: User, token: str, status: int) -> HttpResponse:
    return json_response({"token": token, "user": _user_data(user)}, status)


class GuestView(Endpoint):
    # A stale token left in a client must not stand in the way of getting a new one.
    authentication_classes = ()
    permission_classes = (AllowAny,)

    @operation("create_guest", "accounts", {201: shapes.Session}, body=shapes.GuestRequest, example={"name": "Kite"})
    def post(self, request: Request) -> HttpResponse:
        """Play at once, with no sign-up."""
        body = self.body(shapes.GuestRequest)
        limits.GUESTS.spend(limits.address_of(request))
        return _session(*services.create_guest(**body), 201)


class RegisterView(Endpoint):
    permission_classes = (AllowAny,)
    carries_passwords = True

    def spend_limits(self) -> None:
        limits.REGISTRATIONS.spend(limits.address_of(self.request))

    @operation("register", "accounts", {201: shapes.Session}, body=shapes.RegisterRequest, example=_EXAMPLE_LOGIN)
    def post(self, request: Request) -> HttpResponse:
        """With a guest's token, that guest becomes the account and keeps its matches and its token."""
        user = services.register(guest=self.viewer, **self.body(shapes.RegisterRequest))
        return _session(user, user.token_in_use if self.viewer else services.issue_token(user), 201)


class LoginView(Endpoint):
    authentication_classes = ()
    permission_classes = (AllowAny,)

    @operation(
        "login",
        "accounts",
        {200: shapes.Session},
        body=shapes.LoginRequest,
        refusals=("bad_credentials",),
        example=_EXAMPLE_LOGIN,
    )
    def post(self, request: Request) -> HttpResponse:
        """A new token for this device. The account's seats are its own on every device."""
        body = self.body(shapes.LoginRequest)
        attempt = limits.PasswordAttempt(request, body["username"])
        user, token = services.sign_in(**body)
        attempt.succeeded()
        return _session(user, token, 200)


class LogoutView(Endpoint):
    @operation("logout", "accounts", {204: None}, body=shapes.LogoutRequest)
    def post(self, request: Request) -> HttpResponse:
        """Revoke this token, or all the account's tokens."""
        services.sign_out(user=self.user, **self.body(shapes.LogoutRequest))
        return no_content()


class PasswordView(Endpoint):
    carries_passwords = True

    def spend_limits(self) -> None:
        self.attempt = limits.PasswordAttempt(self.request, self.user.username or self.user.id.hex)

    @operation("change_password", "accounts", {204: None}, body=shapes.PasswordRequest)
    def post(self, request: Request) -> HttpResponse:
        """The account's other tokens stop working."""
        services.change_password(user=self.user, **self.body(shapes.PasswordRequest))
        self.attempt.succeeded()
        return no_content()


class MeView(Endpoint):
    @operation("get_me", "accounts", {200: shapes.UserSerializer})
    def get(self, request: Request) -> HttpResponse:
        """The caller's account."""
        return json_response(_user_data(self.user))

    @operation("rename_me", "accounts", {200: shapes.UserSerializer}, body=shapes.RenameRequest)
    def patch(self, request: Request) -> HttpResponse:
        """Change the name that other players see."""
        services.rename(user=self.user, name=self.body(shapes.RenameRequest).get("name", self.user.name))
        return json_response(_user_data(self.user))

    @operation("delete_me", "accounts", {204: None})
    def delete(self, request: Request) -> HttpResponse:
        """Give up every open seat and anonymise the account. Other players' history stays whole."""
        services.delete_account(user=self.user)
        return no_content()
