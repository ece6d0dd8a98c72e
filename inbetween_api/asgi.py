"""The ASGI entry: the gateway to Django, with the streams' hub and the clock running beside it."""

import asyncio
import gc
import multiprocessing
import os
import signal
import sys
from types import FrameType

import django

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "inbetween_api.settings")
django.setup()

from django.urls import get_resolver

from games import clock
from inbetween_api.db import postgres
from inbetween_api.serving import background
from inbetween_api.serving.gateway import Gateway, Message, Receive, Send
from live.hub import Hub

postgres.begin_serving()
_hub = Hub()
_gateway = Gateway({Hub.ENVIRON_KEY: _hub})


async def application(scope: Message, receive: Receive, send: Send) -> None:
    if scope["type"] == "http":
        await _gateway(scope, receive, send)
    elif scope["type"] == "lifespan":
        await _live(receive, send)


async def _live(receive: Receive, send: Send) -> None:
    await receive()
    get_resolver().url_patterns  # noqa: B018 - imports every view now, and not during the first move.
    # Objects created at start-up are never freed, so the garbage collector need not scan them.
    gc.freeze()
    gc.set_threshold(10_000)
    # A move takes the GIL several times, and by default waits 5 ms for each busy thread.
    sys.setswitchinterval(0.001)
    _close_streams_on(signal.SIGTERM)
    _close_streams_on(signal.SIGINT)
    if signal.getsignal(signal.SIGHUP) is signal.SIG_DFL:
        signal.signal(signal.SIGHUP, lambda *_: signal.raise_signal(signal.SIGTERM))
    async with _hub.running(), background.running(*clock.all_jobs(), _follow_supervisor):
        await send({"type": "lifespan.startup.complete"})
        await receive()
    await send({"type": "lifespan.shutdown.complete"})


def _close_streams_on(number: signal.Signals) -> None:
    """Close the streams on this signal. uvicorn waits for all responses before shutting down, and streams never end."""
    loop, uvicorns_handler = asyncio.get_running_loop(), signal.getsignal(number)

    def handle(received: int, frame: FrameType | None) -> None:
        loop.call_soon_threadsafe(_hub.close_streams)
        if callable(uvicorns_handler):
            uvicorns_handler(received, frame)

    signal.signal(number, handle)


async def _follow_supervisor() -> None:
    """Stop this worker if its supervisor dies. Otherwise it would hold the port, and no new server could start."""
    supervisor = multiprocessing.parent_process()
    if supervisor:
        while supervisor.is_alive():
            await asyncio.sleep(0.2)
        signal.raise_signal(signal.SIGTERM)
