import asyncio

import pytest

from inbetween_api.http.responses import LongDownload
from inbetween_api.serving.downloads import send_pieces


async def on_thread(work, start_by):
    return await asyncio.to_thread(work)


def test_a_piece_is_made_only_once_the_last_is_sent_and_a_failure_drops_the_connection():
    steps = []

    def pieces():
        for piece in (b"a", b"b"):
            steps.append("made")
            yield piece
        raise OSError

    async def write(piece):
        steps.append(piece)

    with pytest.raises(asyncio.CancelledError):
        asyncio.run(send_pieces(LongDownload(pieces(), "turns.csv"), on_thread, write))
    assert steps == ["made", b"a", "made", b"b"]
