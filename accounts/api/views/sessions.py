"""The views that issue and revoke tokens."""

from typing import Any

from django.http import HttpResponse
from rest_framework.request import Request

from accounts import limits, services
from accounts.api import requests
from accounts.api.documents import Session, session
from accounts.api.views.base import EXAMPLE_LOGIN, SignInEndpoint, user_agent_of
from accounts.authentication import bearer_token
from inbetween_api.db import transactions
from inbetween_api.http.endpoint import Endpoint
from inbetween_api.http.idempotent import idempotent
from inbetween_api.http.responses import Answer, no_content
from inbetween_api.http.schema import operation
from inbetween_api.problems import Problem
from inbetween_api.sentences import say


class GuestView(Endpoint):
    open_methods = ("POST",)
    # A client that still sends an expired token must be able to get a new one.
    ignores_bad_tokens = True

    @operation("create_guest", "accounts", 201, body=requests.GuestRequest, example={"name": "Kite"})
    def post(self, request: Request) -> Answer[Session]:
        """Play at once, with no sign-up."""
        body = self.body(requests.GuestRequest)
        limits.GUESTS.spend(limits.address_of(request))
        return Answer(session(*services.create_guest(**body, user_agent=user_agent_of(request))), 201)


class RegisterView(Endpoint):
    open_methods = ("POST",)
    carries_passwords = True

    def spend_limits(self) -> None:
        limits.REGISTRATIONS.spend(limits.address_of(self.request))

    @operation("register", "accounts", 201, body=requests.RegisterRequest, example=EXAMPLE_LOGIN)
    @idempotent
    def post(self, request: Request) -> Answer[Session]:
        """Create an account. With a guest's token, that guest becomes the account and keeps its matches and token."""
        user = services.register(guest=self.viewer, **self.body(requests.RegisterRequest))
        with transactions.write_transaction():
            token = services.token_for_this_request(user, user_agent_of(request))
            body: Session = {**session(user, token), "recovery_code": services.issue_recovery_code(user)}
            return Answer(body, 201, stored_instead={"user": body["user"]})

    def body_from(self, stored: dict[str, Any]) -> Session:
        token = services.token_for_this_request(self.user)
        return {"token": token, "user": stored["user"], "recovery_code": services.recovery_code_again(self.user)}


class LoginView(SignInEndpoint):
    @operation(
        "login",
        "accounts",
        200,
        body=requests.LoginRequest,
        refusals=("bad_credentials", "already_seated", "removed"),
        example=EXAMPLE_LOGIN,
    )
    def post(self, request: Request) -> Answer[Session]:
        """Sign in and get a new token for this device. The account has the same seats on every device.

        With `merge_guest`, send the guest's token. It fails with `already_seated` while both sit at one open table.
        """
        body = self.body(requests.LoginRequest)
        guest = self.guest_to_merge() if body.pop("merge_guest", False) else None
        self.guess = limits.password_guess(request, body["username"])
        return Answer(session(*services.sign_in(**body, guest=guest, user_agent=user_agent_of(request))))


class ExternalView(Endpoint):
    takes_app_keys = True

    @operation(
        "sign_in_external",
        "accounts",
        200,
        201,
        body=requests.ExternalRequest,
        example={"external_id": "chat:4821", "name": "Kite"},
    )
    def post(self, request: Request) -> Answer[Session]:
        """Sign in an app's user by external id, with the app's key as the bearer. 201 means that the account is new.

        Each call returns the same token, until that token or the key stops being valid.
        """
        key = bearer_token(request.META)
        if self.app is None or key is None:
            raise Problem("permission_denied", say("Only an app may call this, with its key as the bearer."))
        user, token, is_new = services.sign_in_external(app=self.app, key=key, **self.body(requests.ExternalRequest))
        return Answer(session(user, token), 201 if is_new else 200)


class LogoutView(Endpoint):
    @operation("logout", "accounts", 204, body=requests.LogoutRequest)
    @idempotent
    def post(self, request: Request) -> HttpResponse:
        """Revoke this token, or all the account's tokens."""
        services.sign_out(user=self.user, **self.body(requests.LogoutRequest))
        return no_content()
