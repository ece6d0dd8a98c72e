"""A caller of a real server, and a reader of its streams."""

import json
import time
import uuid
from contextlib import contextmanager

import httpx

from tests.support.client import ROOT, Caller


class Remote(Caller):
    def __init__(self, server, token=None, user=None):
        super().__init__(token, user)
        self.server = server

    @classmethod
    def guest(cls, server):
        return cls(server, **cls(server).post("auth/guest/"))

    @classmethod
    def app(cls, server, *options):
        shown = json.loads(server.manage("create_app", f"App {uuid.uuid4()}", *options).stdout)
        return cls(server, shown["key"], shown)

    def person(self, external_id):
        return Remote(self.server, **self.post("auth/external/", {"external_id": external_id}))

    def on(self, server):
        return Remote(server, self.token, self.user)

    def send(self, method, path, body=None, *, headers=None):
        address = path if path.startswith("http") else self.server.url + (path if path.startswith("/") else ROOT + path)
        headers = ({"Authorization": f"Bearer {self.token}"} if self.token else {}) | (headers or {})
        with httpx.Client(verify=False, trust_env=False, timeout=30) as client:
            return client.request(method, address, json=body, headers=headers)


class EventReader:
    def __init__(self, response):
        self.response, self._lines = response, response.iter_lines()

    def until(self, seq=None):
        """The events or notices up to that one, or to the end of the stream."""
        events, frame_id, give_up_at = [], None, time.monotonic() + 60
        for line in self._lines:
            # Heartbeats would keep a stream that never gets there open for ever.
            assert time.monotonic() < give_up_at, f"The stream gave only {events}"
            assert not line.startswith("event:")
            if line.startswith("id: "):
                frame_id = int(line[4:])
            elif line.startswith("data: "):
                events.append(json.loads(line[6:]))
                assert next(events[-1][key] for key in ("seq", "version", "id") if key in events[-1]) == frame_id
                if frame_id == seq:
                    break
        return events


@contextmanager
def stream(url, **headers):
    with httpx.stream("GET", url, headers=headers, timeout=30, verify=False, trust_env=False) as response:
        yield EventReader(response)


def eventually(condition, seconds=30):
    for _ in range(seconds * 10):
        if result := condition():
            return result
        time.sleep(0.1)
    raise AssertionError("It never happened.")
