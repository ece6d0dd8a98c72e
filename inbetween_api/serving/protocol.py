"""The limits on a connection that uvicorn leaves to a proxy, since `serve` may have none in front."""

import asyncio
import sys

from httptools import HttpParserUpgrade, HttpRequestParser
from uvicorn.protocols.http.httptools_impl import HttpToolsProtocol

HEADER_SECONDS = 10
MOST_HEADER_BYTES = 32 * 1024
ABORT_KEY = "inbetween.abort"
"""Where a request's scope holds a function that drops its connection at once."""


class GuardedProtocol(HttpToolsProtocol):
    _header_timer: asyncio.TimerHandle | None = None
    _header_bytes = 0
    _is_reading_headers = True
    _latest_data = b""

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._await_headers()

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_waiting()
        super().connection_lost(exc)

    def data_received(self, data: bytes) -> None:
        self._latest_data = data
        super().data_received(data)
        self._latest_data = b""
        # Stray bytes between requests begin no message, but they do stop uvicorn's keep-alive timer.
        if self._is_reading_headers or self.cycle.response_complete:
            self._await_headers()
            self._header_bytes += len(data)
            if self._header_bytes > MOST_HEADER_BYTES and not self.transport.is_closing():
                self.send_400_response(f"Headers may be at most {MOST_HEADER_BYTES} bytes.")

    def on_message_begin(self) -> None:
        self._is_reading_headers, self._header_bytes = True, 0
        super().on_message_begin()

    def on_headers_complete(self) -> None:
        self._is_reading_headers = False
        self._stop_waiting()
        self.scope[ABORT_KEY] = self.transport.abort  # type: ignore[literal-required]
        super().on_headers_complete()

    def _should_upgrade(self) -> bool:
        return self.parser.get_method() != b"CONNECT"

    def handle_websocket_upgrade(self) -> None:
        """Decline any offer to change protocol, such as h2c, by reading the request again without it.

        The parser stops at the end of such a request's headers, and would drop its body.
        """
        stop = sys.exception()
        assert isinstance(stop, HttpParserUpgrade)
        start = b"%b %b HTTP/%b" % (self.parser.get_method(), self.url, self.parser.get_http_version().encode())
        headers = [b"%b: %b" % header for header in self.headers if header[0] != b"upgrade"]
        self.parser = HttpRequestParser(self)
        super().data_received(b"\r\n".join((start, *headers, b"", self._latest_data[stop.args[0] :])))

    def _await_headers(self) -> None:
        self._header_timer = self._header_timer or self.loop.call_later(HEADER_SECONDS, self.transport.abort)

    def _stop_waiting(self) -> None:
        if self._header_timer:
            self._header_timer.cancel()
            self._header_timer = None
