from collections.abc import Callable, Iterator, Mapping
from typing import Any, Generic, TypeVar
from uuid import UUID

import orjson
from django.http import HttpResponse, StreamingHttpResponse
from django.utils.http import content_disposition_header

Body = TypeVar("Body")

# JSON is always UTF-8, but some clients read Latin-1 unless they are told.
CHARSET = "; charset=utf-8"
JSON = f"application/json{CHARSET}"


def to_json(data: Any) -> bytes:
    return orjson.dumps(data, option=orjson.OPT_UTC_Z)


class Answer(HttpResponse, Generic[Body]):
    """A JSON response. A view that returns `Answer[X]` has its body checked by mypy, and X put in the schema."""

    later_body: Callable[[], Body] | None = None
    """Set if the work goes on after its transaction. It gives the body as things then stand."""

    def __init__(
        self,
        body: Body,
        status: int = 200,
        *,
        about: UUID | None = None,
        stored_instead: Mapping[str, Any] | None = None,
    ) -> None:
        """The keywords are for a write, whose answer is stored for a retry.

        `about` is the table or account whose names the body shows, so that erasing an account can find it.
        If the body holds a secret, give `stored_instead`: the view's `body_from` makes the body again from that.
        """
        super().__init__(to_json(body), status=status, content_type=JSON)
        self.about, self.stored_instead = about, stored_instead


def no_content() -> HttpResponse:
    response = HttpResponse(status=204)
    del response["Content-Type"]
    return response


def download(content: bytes, filename: str) -> HttpResponse:
    return HttpResponse(content, headers=_file_headers(filename))


class LongDownload(StreamingHttpResponse):
    """Sent as it is made. `serve` may make each piece on another thread, so no cursor or lock may outlast one."""

    def __init__(self, pieces: Iterator[bytes], filename: str) -> None:
        super().__init__(pieces, headers=_file_headers(filename))


def _file_headers(filename: str) -> dict[str, str]:
    content_type = f"text/csv{CHARSET}" if filename.endswith(".csv") else JSON
    return {"Content-Type": content_type, "Content-Disposition": str(content_disposition_header(True, filename))}
