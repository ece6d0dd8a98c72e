"""The base of every view in the API: strict input, the write limit and idempotency keys."""

from collections.abc import Callable
from functools import partial
from typing import Any

from django.http import HttpResponse
from rest_framework import exceptions, serializers
from rest_framework.permissions import SAFE_METHODS
from rest_framework.request import Request
from rest_framework.views import APIView

from accounts import idempotency, limits
from accounts.models import User
from inbetween_api.http.fields import parse
from inbetween_api.http.responses import no_content

# JSON never holds a raw control character, so this cannot be mistaken for anything in an answer.
_TOKEN_PLACEHOLDER = b"\x01"


class Endpoint(APIView):
    http_method_names = ("get", "head", "post", "patch", "delete")
    carries_passwords = False

    @property
    def user(self) -> User:
        """The caller, in a view that needs a token."""
        if not isinstance(self.request.user, User):
            raise exceptions.NotAuthenticated
        return self.request.user

    @property
    def viewer(self) -> User | None:
        return self.request.user if isinstance(self.request.user, User) else None

    def body(self, shape: type[serializers.Serializer[Any]]) -> dict[str, Any]:
        return parse(shape, self.request.data)

    def query(self, shape: type[serializers.Serializer[Any]]) -> dict[str, Any]:
        """An empty parameter, as a form with nothing chosen sends it, counts as not given."""
        return parse(shape, {name: value for name, value in self.request.query_params.dict().items() if value})

    def spend_limits(self) -> None:
        """Runs before any transaction, so that a refused attempt still counts."""

    def perform_content_negotiation(self, request: Request, force: bool = False) -> Any:
        renderer = self.renderer_classes[0]()
        accepted = request.META.get("HTTP_ACCEPT", "*/*")
        if not (force or "*/*" in accepted or any(map(request.accepts, self.media_types()))):
            raise exceptions.NotAcceptable
        return renderer, renderer.media_type

    def media_types(self) -> tuple[str, ...]:
        return ("application/json", "application/problem+json")

    def initial(self, request: Request, *args: Any, **kwargs: Any) -> None:
        method = str(request.method)
        if method not in self.allowed_methods:
            raise exceptions.MethodNotAllowed(method)
        super().initial(request, *args, **kwargs)
        self.spend_limits()
        if method not in SAFE_METHODS and self.viewer:
            limits.spend_write(request.META, self.viewer)
            if (header := request.META.get("HTTP_IDEMPOTENCY_KEY")) is not None:
                # DRF looks the handler up after this returns.
                handler = getattr(self, method.lower())
                setattr(self, method.lower(), partial(self._once, idempotency.read_key(header), handler))

    def _once(self, key: str, handler: Callable[..., HttpResponse], *args: Any, **kwargs: Any) -> HttpResponse:
        # An answer that echoes the caller's token is stored without it.
        token = self.user.token_in_use.encode()

        def write() -> idempotency.Answer:
            response = handler(*args, **kwargs)
            return response.status_code, response.content.replace(token, _TOKEN_PLACEHOLDER)

        request = self.request
        fingerprint = idempotency.fingerprint_of(
            str(request.method), request.path, request.data, keyed=self.carries_passwords
        )
        (status, body), replayed = idempotency.run_once(user=self.user, key=key, fingerprint=fingerprint, write=write)
        body = body.replace(_TOKEN_PLACEHOLDER, token)
        response = HttpResponse(body, status=status, content_type="application/json") if body else no_content()
        if replayed:
            response["Idempotent-Replayed"] = "true"
        return response
