from typing import Any, Generic, TypeVar

import orjson
from django.http import HttpResponse

Body = TypeVar("Body")


def to_json(data: Any) -> bytes:
    return orjson.dumps(data, option=orjson.OPT_UTC_Z)


class Answer(HttpResponse, Generic[Body]):
    """A JSON response. A view that returns `Answer[X]` has its body checked by mypy, and X put in the schema."""

    def __init__(self, body: Body, status: int = 200) -> None:
        super().__init__(to_json(body), status=status, content_type="application/json")


def no_content() -> HttpResponse:
    response = HttpResponse(status=204)
    del response["Content-Type"]
    return response


def download(content: bytes, filename: str) -> HttpResponse:
    content_type = "text/csv; charset=utf-8" if filename.endswith(".csv") else "application/json"
    return HttpResponse(content, content_type, headers={"Content-Disposition": f'attachment; filename="{filename}"'})
