"""Posts notices to apps' webhooks. A call holds no thread, lock or database connection while it waits."""

import asyncio
import string
from collections import Counter
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime, timedelta
from functools import lru_cache, partial
from http import HTTPStatus
from urllib.parse import quote, urlsplit
from urllib.request import getproxies, proxy_bypass
from uuid import UUID

import aiohttp
from django.utils import timezone
from django.utils.http import parse_http_date_safe
from standardwebhooks import Webhook
from yarl import URL

from accounts.models import App
from inbetween_api import __version__
from inbetween_api.http.responses import JSON, to_json
from inbetween_api.serving.background import DatabaseThread
from live import deliveries, notices
from live.selectors import NoticeDocument

POLL_SECONDS = 0.5
_GATHER_SECONDS = 0.05
# Just under the minute after which many load balancers close an idle connection.
_KEEP_ALIVE_SECONDS = 50
_MOST_FAULT_LENGTH = 200


async def run_webhooks() -> None:
    """It also publishes the notices that nobody is reading, so that the queue stays short."""
    async with (
        aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0, keepalive_timeout=_KEEP_ALIVE_SECONDS),
            cookie_jar=aiohttp.DummyCookieJar(),
            timeout=aiohttp.ClientTimeout(total=deliveries.TIME_TO_ANSWER.total_seconds()),
            headers={"Content-Type": JSON, "User-Agent": f"inbetween-api/{__version__}"},
        ) as session,
        asyncio.TaskGroup() as calls,
    ):
        await _Sender(session, calls).run()


class _Sender:
    def __init__(self, session: aiohttp.ClientSession, calls: asyncio.TaskGroup) -> None:
        self._session, self._calls = session, calls
        self._in_flight: Counter[UUID] = Counter()
        self._faults: dict[int, str | None] = {}
        self._requests: list[Callable[[], None]] = []
        """What receivers have asked for since the last turn: a pause, or no more calls."""
        self._backed_up: set[UUID] = set()
        """The apps that may have more due than was claimed. Only for them is it worth looking before the next poll."""
        self._has_room_again = asyncio.Event()

    async def run(self) -> None:
        thread = DatabaseThread("webhooks")
        while True:
            self._has_room_again.clear()
            faults, self._faults = self._faults, {}
            requests, self._requests = self._requests, []
            held = self._in_flight.copy()
            for app, notice in await thread.attempt(_take_turn, faults, requests, held.copy()) or ():
                held[app.id] += 1
                self._in_flight[app.id] += 1
                self._calls.create_task(self._deliver(app, notice))
            self._backed_up = {app_id for app_id, calls in held.items() if calls == deliveries.MOST_CALLS_AN_APP}
            with suppress(TimeoutError):
                async with asyncio.timeout(POLL_SECONDS):
                    await self._has_room_again.wait()
                await asyncio.sleep(_GATHER_SECONDS)

    async def _deliver(self, app: App, notice: NoticeDocument) -> None:
        fault = await self._post(app, notice)
        self._faults[notice["id"]] = fault and "".join(filter(str.isprintable, fault))[:_MOST_FAULT_LENGTH]
        self._in_flight[app.id] -= 1
        if app.id in self._backed_up:
            self._has_room_again.set()

    async def _post(self, app: App, notice: NoticeDocument) -> str | None:
        """What went wrong, if anything."""
        name, now, body = f"notice_{notice['id']}", timezone.now(), to_json(notice)
        headers = {
            "webhook-id": name,
            "webhook-timestamp": str(int(now.timestamp())),
            "webhook-signature": " ".join(Webhook(secret).sign(name, now, body) for secret in app.signing_secrets),
        }
        try:
            address = _exactly(app.webhook_url)
            proxy = _proxy_for(address)
            call = self._session.post(address, data=body, headers=headers, allow_redirects=False, proxy=proxy)
            async with call as answer:
                return self._fault_in(answer, app)
        except TimeoutError:
            return f"It did not answer within {deliveries.TIME_TO_ANSWER.seconds} seconds."
        except aiohttp.ClientHttpProxyError as refusal:
            # The text of these two errors has the proxy's password.
            return f"The proxy answered {refusal.status}."
        except aiohttp.InvalidURL:
            return "Its address, or the proxy's, is not valid."
        except (aiohttp.ClientError, ValueError) as error:
            return f"The call failed: {error}"

    def _fault_in(self, answer: aiohttp.ClientResponse, app: App) -> str | None:
        if 200 <= answer.status < 300:
            return None
        if answer.status == HTTPStatus.GONE:
            self._requests.append(partial(deliveries.turn_off, app))
        elif until := _retry_time(answer.headers.get("Retry-After", "").strip()):
            self._requests.append(partial(deliveries.pause, app, until))
        return f"It answered {answer.status}{', and redirects are not followed' if 300 <= answer.status < 400 else ''}."


@lru_cache
def _exactly(address: str) -> URL:
    """aiohttp would decode `%2F`, resolve `..` and so on. Only characters that are not ASCII need encoding."""
    parts = urlsplit(address)
    path, query = (quote(part, safe=string.punctuation) for part in (parts.path, parts.query))
    authority = URL(address).raw_authority
    return URL.build(scheme=parts.scheme, authority=authority, path=path, query_string=query, encoded=True)


def _proxy_for(address: URL) -> str | None:
    """aiohttp's `trust_env` would also send the passwords in .netrc."""
    proxy = None if proxy_bypass(address.raw_authority) else getproxies().get(address.scheme)
    return f"http://{proxy}" if proxy and "://" not in proxy else proxy


def _retry_time(header: str) -> datetime | None:
    """Retry-After is a number of seconds or a date."""
    if header.isdecimal():
        return timezone.now() + timedelta(seconds=min(float(header), deliveries.LONGEST_PAUSE.total_seconds()))
    seconds = parse_http_date_safe(header)
    return datetime.fromtimestamp(seconds, UTC) if seconds else None


def _take_turn(
    faults: dict[int, str | None], requests: list[Callable[[], None]], in_flight: Counter[UUID]
) -> list[tuple[App, NoticeDocument]]:
    """Record the finished calls and claim the next. If this fails, the claims expire and the notices are sent again."""
    if faults:
        deliveries.record(faults, timezone.now())
    for carry_out in requests:
        carry_out()
    notices.publish()
    return deliveries.claim_due(in_flight, timezone.now())
