import math
from collections.abc import AsyncGenerator, Callable
from contextlib import aclosing
from datetime import datetime

from inbetween_client import schema
from inbetween_client.errors import InBetweenError, is_a_restore
from inbetween_client.feed import Connection, Feed, follow
from inbetween_client.http import Body, Http

LastNotice = int | schema.NewestNotice
"""The last notice that was handled, or only its id."""


async def notices_of(
    http: Http, last: LastNotice | None, on_connection: Callable[[Connection], object] = lambda _: None
) -> AsyncGenerator[schema.Notice, None]:
    if last is None:
        last = (await http.request("GET", "notices/stream-url/", seconds=math.inf, field="newest"))["newest"] or 0
    # After a restore, the notices up to this time come again, and have been handled.
    handled_until = 0.0

    def place() -> Body:
        return (
            {"after": last["id"], "seen": f"{last['id']}@{last['at']}"} if isinstance(last, dict) else {"after": last}
        )

    feed = Feed("notices/stream/", "notices/", place, on_connection=on_connection)
    while not http.server.session.closed:
        try:
            async with aclosing(follow(http, feed)) as batches:
                async for notices, _ in batches:
                    token = http.token
                    for notice in notices:
                        if http.token != token:
                            break
                        if _time_of(notice) > handled_until:
                            yield notice
                        last = notice
        except InBetweenError as error:
            if not (last and is_a_restore(error)):
                raise
            last, handled_until = 0, _time_of(last)


def _time_of(notice: LastNotice) -> float:
    return 0 if isinstance(notice, int) else datetime.fromisoformat(notice["at"]).timestamp()
