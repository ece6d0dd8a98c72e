import asyncio
from types import SimpleNamespace

from live.reader import MOST_BYTES_BEHIND, Reader
from live.topics import END_OF_CHANGE, HEARTBEAT, Batch, Feed


def batch(first, last, padding=0):
    return Batch(first, last, bytes(range(first, last + 1)) + bytes(padding))


def run(scenario, *, after=0, version=0, is_stalled=False):
    """Returns what was sent, and how the reader's task stood at the end."""
    sent = []

    async def send(content):
        sent.append(content)
        if is_stalled:
            await asyncio.Event().wait()

    async def read(*_):
        return batch(reader._sent + 1, reader.latest)

    async def main():
        task = asyncio.create_task(reader.run(send, SimpleNamespace(attempt=read)))
        for step in [*scenario, lambda reader: None]:
            step(reader)
            await asyncio.sleep(0)
        return "dropped" if task.cancelled() else "ended" if task.done() else "open"

    reader = Reader(Feed(SimpleNamespace(read=None), "id", version), None, after)
    state = asyncio.run(main())
    return b"".join(sent).replace(END_OF_CHANGE, b""), state


def offer(*arguments):
    return lambda reader: reader.offer(batch(*arguments))


def test_overlapping_and_missing_batches_still_give_each_event_once():
    scenario = [offer(2, 4), offer(4, 6), offer(7, 7), offer(10, 11), offer(12, 12)]
    assert run(scenario, after=1, version=5) == (bytes(range(2, 13)), "open")


def test_a_reader_that_falls_behind_is_dropped():
    half = MOST_BYTES_BEHIND // 2
    assert run([offer(1, 1), offer(2, 2, half)], is_stalled=True)[1] == "open"
    assert run([offer(1, 1), offer(2, 2, half), offer(3, 3, half)], is_stalled=True)[1] == "dropped"


def test_an_idle_stream_gets_heartbeats():
    assert run([lambda reader: reader.tick(heartbeat=True)]) == (HEARTBEAT, "open")
