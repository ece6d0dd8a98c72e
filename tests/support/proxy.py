"""A proxy on loopback that spoils some of the requests that pass through it."""

import asyncio
import random
import threading
import time
from collections import Counter
from contextlib import contextmanager, suppress

import aiohttp
from aiohttp import web

from rig.postgres import free_port

FAULTS = ("lose the request", "lose the answer", "answer 503", "cut the body")


class Proxy:
    """`choose(request)` gives one of FAULTS, a response to send in the server's place, or None."""

    def __init__(self, target, choose):
        self.target, self.choose, self.port = target, choose, free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.faults, self.seen = Counter(), []
        self.rewrite = lambda piece: piece

    async def handle(self, request):
        self.seen.append((time.monotonic(), request.method, request.path, request.headers.get("Idempotency-Key")))
        body, fault = await request.read(), self.choose(request)
        if isinstance(fault, web.Response):
            return fault
        self.faults[fault, "stream" if request.path.endswith("/stream/") else request.method] += 1
        if fault == "answer 503":
            return web.Response(status=503, text="<h1>Try later</h1>")
        if fault != "lose the request":
            with suppress(aiohttp.ClientError, ConnectionError):
                if response := await self.pass_on(request, body, fault):
                    return response
        if request.transport:
            request.transport.close()
        return web.Response()

    async def pass_on(self, request, body, fault):
        call = aiohttp.request(request.method, self.target + request.raw_path, data=body, headers=request.headers)
        async with call as answer:
            if fault == "lose the answer":
                return None
            kept = {name: answer.headers[name] for name in ("Content-Type", "Retry-After") if name in answer.headers}
            response = web.StreamResponse(status=answer.status, headers=kept)
            await response.prepare(request)
            async for piece in answer.content.iter_any():
                if fault == "cut the body" and b"{" in piece:
                    await response.write(piece[: len(piece) * 2 // 3])
                    return None
                await response.write(self.rewrite(piece))
            return response


def at_random(share, seed):
    """Most streams are cut too. Calls that make a token are spared, since they are not exactly once."""
    rng, streams = random.Random(seed), Counter()

    def choose(request):
        if request.path.endswith("/stream/"):
            streams["opened"] += 1
            if streams["opened"] % 4:
                return "cut the body"
        return rng.choice(FAULTS) if "/auth/" not in request.path and rng.random() < share else None

    return choose


@contextmanager
def proxy_to(target, choose=lambda request: None):
    proxy, loop = Proxy(target, choose), asyncio.new_event_loop()

    async def start():
        runner = web.ServerRunner(web.Server(proxy.handle, handler_cancellation=True), shutdown_timeout=0.1)
        await runner.setup()
        await web.TCPSite(runner, "127.0.0.1", proxy.port).start()
        return runner

    runner = loop.run_until_complete(start())
    (thread := threading.Thread(target=loop.run_forever)).start()
    try:
        yield proxy
    finally:
        asyncio.run_coroutine_threadsafe(runner.cleanup(), loop).result()
        loop.call_soon_threadsafe(loop.stop)
        thread.join()
        loop.close()
