"""The OpenAPI description of what every operation shares: problems, pages and idempotency keys."""

import json
from collections.abc import Callable
from functools import cache
from http import HTTPStatus
from typing import Any, TypeVar, get_args, get_origin, get_type_hints

from django.utils import translation
from drf_spectacular.generators import SchemaGenerator
from drf_spectacular.openapi import AutoSchema
from drf_spectacular.plumbing import ResolvedComponent
from drf_spectacular.utils import OpenApiExample, OpenApiParameter, OpenApiResponse, extend_schema
from typing_extensions import is_typeddict

from inbetween_api.http.components import describe
from inbetween_api.http.errors import PROBLEM_JSON, ProblemDocument
from inbetween_api.http.fields import Several, StrictSerializer
from inbetween_api.http.responses import Answer
from inbetween_api.problems import STATUS_OF

ViewMethod = TypeVar("ViewMethod", bound=Callable[..., Any])

_ANY_CALL = (
    "invalid",
    "malformed",
    "not_authenticated",
    "permission_denied",
    "not_found",
    "not_acceptable",
    "throttled",
    "server_error",
    "unavailable",
)
_ANY_WRITE = ("request_timeout", "request_in_flight", "too_large", "unsupported_media_type", "idempotency_key_reused")


def operation(
    name: str,
    tag: str,
    *statuses: int,
    also: dict[Any, Any] | None = None,
    body: Any = None,
    parameters: list[Any] | None = None,
    refusals: tuple[str, ...] = (),
    example: dict[str, Any] | None = None,
) -> Callable[[ViewMethod], ViewMethod]:
    """Describe a view's method. The body for each of `statuses` is the `Answer[...]` in its return type, if any.

    `also` adds responses in drf-spectacular's format, and `refusals` adds error codes to those of every call.
    `example` is the body that `/api/docs/` fills in, so it must work as it stands. Without one, that is `{}`.
    """

    def describe_method(method: ViewMethod) -> ViewMethod:
        codes = dict.fromkeys((*refusals, *_ANY_CALL, *(_ANY_WRITE if method.__name__ != "get" else ())))
        problems = {
            (status, PROBLEM_JSON): OpenApiResponse(
                ProblemDocument,
                f"{HTTPStatus(status).phrase}: "
                + ", ".join(f"`{code}`" for code in codes if STATUS_OF[code] == status),
            )
            for status in sorted({STATUS_OF[code] for code in codes})
        }
        return extend_schema(
            operation_id=name,
            summary=name.replace("_", " ").capitalize(),
            tags=[tag],
            request=body,
            parameters=parameters,
            responses=dict.fromkeys(statuses, _answer_type(method)) | (also or {}) | problems,
            examples=[OpenApiExample("Example", example or {}, request_only=True)] if body else None,
        )(method)

    return describe_method


def _answer_type(method: Callable[..., Any]) -> Any:
    returned = get_type_hints(method)["return"]
    answers = [each for each in (returned, *get_args(returned)) if get_origin(each) is Answer]
    return get_args(answers[0])[0] if answers else None


def _response_header(name: str, kind: type, statuses: list[int], description: str) -> OpenApiParameter:
    return OpenApiParameter(name, kind, "header", description=description, response=statuses)


CONDITIONAL_GET = [
    OpenApiParameter("If-None-Match", str, "header", description="An earlier `ETag`: 304 while nothing has changed."),
    _response_header("ETag", str, [200, 304], "Send it back as `If-None-Match`."),
]
_RETRY_AFTER = "The seconds to wait before sending the request again."
_KEY_HEADERS = [
    OpenApiParameter(
        "Idempotency-Key",
        {"type": "string", "maxLength": 255},
        "header",
        description="Makes a retry safe: the same request again gets the first answer.",
    ),
    _response_header("Idempotent-Replayed", bool, [200, 201, 204], "`true` if this repeats a key's first answer."),
    _response_header("Retry-After", int, [409, 429, 503], _RETRY_AFTER),
]


class OperationSchema(AutoSchema):
    def get_override_parameters(self) -> list[Any]:
        if getattr(getattr(self.view, self.method.lower()), "is_idempotent", False):
            return _KEY_HEADERS
        return [_response_header("Retry-After", int, [429, 503], _RETRY_AFTER)]

    def get_auth(self) -> list[Any]:
        has_no_use = getattr(self.view, "ignores_bad_tokens", False) and not getattr(
            self.view, "may_use_a_token", False
        )
        ways = [] if has_no_use else super().get_auth()
        return [*ways, {}] if self.method in getattr(self.view, "open_methods", ()) else ways

    def _get_response_for_code(self, serializer: Any, *args: Any, **kwargs: Any) -> Any:
        response = serializer if isinstance(serializer, OpenApiResponse) else OpenApiResponse(serializer)
        if is_typeddict(get_origin(response.response) or response.response):
            reference, components = describe(response.response)
            for name, schema in components.items():
                component = ResolvedComponent(name, ResolvedComponent.SCHEMA, schema, name)  # type: ignore[no-untyped-call]
                self.registry.register_on_missing(component)
            response = OpenApiResponse(dict(reference), response.description)
        return super()._get_response_for_code(response, *args, **kwargs)  # type: ignore[no-untyped-call]

    def _map_basic_serializer(self, serializer: Any, direction: Any) -> Any:
        schema = super()._map_basic_serializer(serializer, direction)  # type: ignore[no-untyped-call]
        if isinstance(serializer, StrictSerializer):
            schema["additionalProperties"] = False
            for field in schema.get("properties", {}).values():
                _put_default_in_words(field)
        return schema

    def _map_serializer_field(self, field: Any, *args: Any, **kwargs: Any) -> Any:
        schema = super()._map_serializer_field(field, *args, **kwargs)  # type: ignore[no-untyped-call]
        if isinstance(field, Several):
            description = schema.pop("description")
            return {"anyOf": [schema["items"], schema], "description": description}
        return schema


def _put_default_in_words(field: dict[str, Any]) -> None:
    """Move a field's default into its description. Some client generators make a field with a `default` required."""
    if "default" in field:
        field["description"] = (
            f"{field.get('description', '')} `{json.dumps(field.pop('default'))}` unless given.".lstrip()
        )


class CachedGenerator(SchemaGenerator):
    """Builds the schema once. It cannot change while a process runs, and is too slow to build for every request."""

    def get_schema(self, request: Any = None, public: bool = False) -> Any:
        return _whole_schema()


@cache
@translation.override("en")
def _whole_schema() -> Any:
    """In English, whatever `?lang=` the first request had."""
    return SchemaGenerator().get_schema(public=True)  # type: ignore[no-untyped-call]
