"""The base of every view in the API. It keeps DRF's default authentication, permission and throttle classes."""

from collections.abc import Sequence
from contextlib import nullcontext
from typing import Any

from django.db import transaction
from django.http import HttpRequest, HttpResponseBase
from django.utils import translation
from rest_framework import exceptions, serializers
from rest_framework.permissions import SAFE_METHODS
from rest_framework.request import Request
from rest_framework.views import APIView

from accounts import limits
from accounts.authentication import bearer_token
from accounts.models import App, User
from inbetween_api.http.fields import FormatQuery, field_error, parse, parse_query
from inbetween_api.http.languages import language_headers, language_of
from inbetween_api.problems import Problem
from inbetween_api.sentences import say

_JSON_TYPES = ("application/json", "application/problem+json")


class Endpoint(APIView):
    http_method_names = ("get", "head", "post", "patch", "delete")
    viewer: User | None = None
    """The caller, if signed in."""
    app: App | None = None
    """The caller, if it sent an app's key to a view that `takes_app_keys`."""
    takes_app_keys = False
    open_methods: tuple[str, ...] = ()
    """Those that need no account."""
    ignores_bad_tokens = False
    may_use_a_token = False
    """Although it `ignores_bad_tokens`, so the schema must still offer one."""
    carries_passwords = False
    offers_csv = False
    leads_to_a_move = False
    """A player needs its GET in order to move, so a busy server answers it before others."""

    @classmethod
    def as_view(cls, **initkwargs: Any) -> Any:
        # Services open their own transactions. ATOMIC_REQUESTS would hold locks longer, and undo a limit's count.
        return transaction.non_atomic_requests(super().as_view(**initkwargs))

    def dispatch(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponseBase:
        """Django and DRF translate a message as they make it. Our own sentences stay English until the response."""
        language = language_of(request)
        with nullcontext() if language == translation.get_language() else translation.override(language):
            return super().dispatch(request, *args, **kwargs)

    @property
    def user(self) -> User:
        """The caller, in a view that needs an account."""
        if self.viewer is None:
            raise exceptions.NotAuthenticated
        return self.viewer

    @property
    def language(self) -> str:
        return language_of(self.request)

    @property
    def default_response_headers(self) -> dict[str, str]:
        headers, ours = super().default_response_headers, language_headers(self.language)
        if "Vary" in headers:
            ours["Vary"] += f", {headers['Vary']}"
        return headers | ours

    def body(self, shape: type[serializers.Serializer[Any]]) -> dict[str, Any]:
        return parse(shape, self.request.data)

    def query(self, shape: type[serializers.Serializer[Any]]) -> dict[str, Any]:
        return parse_query(shape, self.request.query_params)

    def media_types(self) -> tuple[str, ...]:
        return (*_JSON_TYPES, "text/csv") if self.offers_csv else _JSON_TYPES

    @property
    def wants_csv(self) -> bool:
        """By `?format=`, or else by an `Accept` that takes no JSON."""
        if any(self.request.query_params.getlist("format")):
            return bool(self.query(FormatQuery)["format"] == "csv")
        return _accepts(self.request, ["text/csv"]) and not _accepts(self.request, ["application/json"])

    def spend_limits(self) -> None:
        """Counts the call against a view's own limits. It runs before any transaction, so a refusal still counts."""

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        if request.method not in self.allowed_methods:
            raise exceptions.MethodNotAllowed(str(request.method))
        super().initial(request, *args, **kwargs)
        if "format=" in request.META.get("QUERY_STRING", "") and self.wants_csv and not self.offers_csv:
            raise field_error({"format": [say("This route's only format is json. The schema says which give csv.")]})

    def perform_content_negotiation(self, request: Request, force: bool = False) -> Any:
        renderer = self.renderer_classes[0]()
        if not (force or "*/*" in request.META.get("HTTP_ACCEPT", "*/*") or _accepts(request, self.media_types())):
            raise exceptions.NotAcceptable
        return renderer, renderer.media_type

    def perform_authentication(self, request: Request) -> None:
        """A bearer token is refused here, once no class has known it, since it may be one of the site's own."""
        self.viewer = request.user if isinstance(request.user, User) else None
        self.app = request.auth if self.takes_app_keys and isinstance(request.auth, App) else None
        if self.viewer or self.app or self.ignores_bad_tokens:
            return
        if isinstance(request.auth, App):
            raise Problem(
                "not_authenticated", say("An app's key cannot play. POST auth/external/ gives a person's token.")
            )
        if bearer_token(request.META) is not None:
            raise exceptions.AuthenticationFailed(say("That token is unknown, expired or revoked."))

    def get_authenticate_header(self, request: Request) -> str:
        # With none, DRF would turn a 401 into a 403.
        return super().get_authenticate_header(request) or "Bearer"

    def check_throttles(self, request: Request) -> None:
        super().check_throttles(request)
        self.spend_limits()
        if request.method not in SAFE_METHODS and self.viewer:
            limits.WRITES.spend(self.viewer.id.hex)


def _accepts(request: Request, media_types: Sequence[str]) -> bool:
    """By type alone: `request.accepts` would refuse a client that adds a charset."""
    accepted = [
        f"{each.main_type}/{each.sub_type}".removesuffix("*").removesuffix("*/") for each in request.accepted_types
    ]
    return any(offered.startswith(tuple(accepted)) for offered in media_types)
