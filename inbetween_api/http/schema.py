"""The OpenAPI description of what every operation shares: problems, pages and idempotency keys."""

from collections.abc import Callable
from functools import cache
from http import HTTPStatus
from typing import Any, TypeVar

from drf_spectacular.generators import SchemaGenerator
from drf_spectacular.openapi import AutoSchema
from drf_spectacular.utils import OpenApiExample, OpenApiParameter, OpenApiResponse, extend_schema, inline_serializer
from rest_framework import serializers

from inbetween_api.http.errors import PROBLEM_JSON
from inbetween_api.http.fields import StrictSerializer
from inbetween_api.problems import STATUS_OF

ViewMethod = TypeVar("ViewMethod", bound=Callable[..., Any])
Shape = serializers.Serializer[Any]
"""The base of serializers that only describe an answer. Answers are built as plain dictionaries."""

_ANY_CALL = (
    "invalid",
    "malformed",
    "not_authenticated",
    "not_found",
    "not_acceptable",
    "throttled",
    "server_error",
    "unavailable",
)
_ANY_WRITE = ("request_timeout", "request_in_flight", "too_large", "unsupported_media_type", "idempotency_key_reused")


class FieldError(Shape):
    pointer = serializers.CharField(help_text="The field at fault, such as `#/rules/ante`.")
    detail = serializers.CharField()


class ProblemSerializer(Shape):
    """An RFC 9457 problem. Branch on `code`; show `detail`."""

    type = serializers.CharField()
    title = serializers.CharField()
    status = serializers.IntegerField()
    code = serializers.ChoiceField(list(STATUS_OF))
    detail = serializers.CharField()
    errors = FieldError(many=True, required=False)  # type: ignore[assignment]
    min = serializers.IntegerField(required=False, help_text="With `amount_out_of_range`.")
    max = serializers.IntegerField(required=False, help_text="With `amount_out_of_range`.")


def operation(
    name: str,
    tag: str,
    responses: dict[Any, Any],
    *,
    body: Any = None,
    parameters: list[Any] | None = None,
    refusals: tuple[str, ...] = (),
    example: dict[str, Any] | None = None,
) -> Callable[[ViewMethod], ViewMethod]:
    """Describe a view's method. `refusals` are its own error codes, beyond those that any call can give."""

    def describe(method: ViewMethod) -> ViewMethod:
        codes = dict.fromkeys((*refusals, *_ANY_CALL, *(_ANY_WRITE if method.__name__ != "get" else ())))
        problems = {
            (status, PROBLEM_JSON): OpenApiResponse(
                ProblemSerializer,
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
            responses=responses | problems,
            examples=[OpenApiExample("Example", example, request_only=True)] if example else None,
        )(method)

    return describe


def page_shape(name: str, item: Any) -> Any:
    results = item(many=True) if isinstance(item, type) else item
    links = {link: serializers.URLField(allow_null=True) for link in ("next", "previous")}
    return inline_serializer(f"{name}Page", {**links, "results": results})


class OperationSchema(AutoSchema):
    def get_override_parameters(self) -> list[Any]:
        if self.method == "GET" or not self.view.authentication_classes:
            return []
        description = "Makes a retry safe: the same request again gets the first answer."
        return [OpenApiParameter("Idempotency-Key", {"type": "string", "maxLength": 255}, "header", False, description)]

    def _is_list_view(self, serializer: Any = None) -> bool:
        return False

    def _map_basic_serializer(self, serializer: Any, direction: Any) -> Any:
        schema = super()._map_basic_serializer(serializer, direction)  # type: ignore[no-untyped-call]
        if isinstance(serializer, StrictSerializer):
            schema["additionalProperties"] = False
        return schema


class CachedGenerator(SchemaGenerator):
    """The schema cannot change while a process runs, and is too slow to build for every caller."""

    def get_schema(self, request: Any = None, public: bool = False) -> Any:
        return _whole_schema()


@cache
def _whole_schema() -> Any:
    return SchemaGenerator().get_schema(public=True)  # type: ignore[no-untyped-call]
