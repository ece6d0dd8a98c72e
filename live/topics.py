"""What an app tells the hub about the things that it streams."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from datetime import datetime
from typing import Any, NamedTuple
from uuid import UUID

from accounts.models import User
from inbetween_api.http.responses import to_json

RECONNECT_ADVICE = b"retry: 1000\n\n"
OPENED = b": open\n\n"
"""Tells a real stream from the empty one that a proxy sends while the server is down."""
HEARTBEAT = b": heartbeat\n\n"
END_OF_CHANGE = b": end\n\n"
"""Says that the frames so far are all of the changes that made them."""
MOST_A_BATCH = 200
WHOLE_STATE = 0
"""As a batch's `first`, it says that the batch replaces all before it."""


def frame(number: int, document: Any) -> bytes:
    """One Server-Sent Event."""
    return b"id: %d\ndata: %b\n\n" % (number, to_json(document))


class Mark(NamedTuple):
    """The number and time of a frame that a client has seen."""

    number: int
    at: datetime


class Feed(NamedTuple):
    """One thing that can be followed, such as one account's notices, as it stands."""

    topic: "Topic"
    id: UUID
    latest: int
    ends_at: datetime | None = None
    subject: Any = None
    """For the topic's `may_listen`."""


class Batch(NamedTuple):
    """The frames numbered from `first` to `last`."""

    first: int
    last: int
    frames: bytes
    has_more: bool = False
    feed: Feed | None = None
    """Given if these frames may change who can listen, or for how long."""
    exits: Mapping[str, int] = {}
    """For an account that these frames shut out, by its id: how many of their bytes it still gets."""

    @property
    def content(self) -> bytes:
        # A read stops short of the end only if it has more, since a change commits all its frames together.
        return self.frames if self.has_more else self.frames + END_OF_CHANGE


class Topic(ABC):
    """A kind of feed. Its methods run on a thread of the hub's."""

    is_polled = True
    """Whether the hub reads all its feeds every so often, in case a `news_committed` was lost."""
    seconds_apart = 0.0
    """The least time between two reads of its feeds."""

    @abstractmethod
    def read(self, cursors: dict[UUID, int]) -> dict[UUID, Batch]:
        """What comes after each feed's cursor. A feed with nothing new is left out."""

    def may_listen(self, subject: Any, viewer: User | None) -> bool:
        return True
