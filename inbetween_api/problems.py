"""The one kind of refusal. Services raise it; the API renders it and the admin shows its detail."""

from typing import Any

from inbetween_api.sentences import joined, phrase, say

_CODES_BY_STATUS = {
    400: ("invalid", "malformed"),
    401: ("not_authenticated", "bad_credentials"),
    403: ("not_seated", "not_host", "removed", "permission_denied"),
    404: ("not_found",),
    405: ("method_not_allowed",),
    406: ("not_acceptable",),
    408: ("request_timeout",),
    409: (
        "too_many_tables",
        "not_your_turn",
        "illegal_action",
        "stale_turn",
        "table_full",
        "already_seated",
        "already_started",
        "not_playing",
        "not_enough_players",
        "not_finished",
        "request_in_flight",
    ),
    413: ("too_large",),
    415: ("unsupported_media_type",),
    422: ("amount_out_of_range", "idempotency_key_reused"),
    429: ("throttled",),
    500: ("server_error",),
    503: ("unavailable",),
}
STATUS_OF = {code: status for status, codes in _CODES_BY_STATUS.items() for code in codes}


class Problem(Exception):  # noqa: N818 - RFC 9457's own word
    def __init__(
        self, code: str, detail: str, *, status: int | None = None, retry_after: int | None = None, **members: Any
    ) -> None:
        """Only a code of a site's own needs a `status`."""
        super().__init__(detail)
        self.code, self.detail, self.status = code, detail, status or STATUS_OF[code]
        self.retry_after = retry_after
        self.members = members


def invalid(faults: dict[str, str]) -> Problem:
    """`faults` maps the path of a field, such as `rules/ante`, to what is wrong with it."""
    sentences = [
        fault
        if not path or path.rpartition("/")[2] in fault
        else say("{field}: {fault}", field=phrase(path), fault=phrase(fault))
        for path, fault in faults.items()
    ]
    errors = [{"pointer": f"#/{path}" if path else "#", "detail": phrase(fault)} for path, fault in faults.items()]
    return Problem("invalid", joined(sentences), errors=errors)
