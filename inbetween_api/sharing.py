"""Lets requests that arrive together share one transaction, beneath their views.

A batch's own thread opens the transaction, and locks and loads what its requests will need. The requests then go
through Django one by one on another thread, and a `shareable` handler hands in its writes for the batch to store.
Whatever else a request does with the database happens on its own connection, as it would without a batch.
"""

import threading
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from dataclasses import dataclass, field
from functools import wraps
from typing import Any, TypeVar, cast

from django.db import OperationalError, connections

Item = TypeVar("Item")
Handler = TypeVar("Handler", bound=Callable[..., Any])
Writer = Callable[[Sequence[Any]], None]
"""Stores any number of items of one kind, in the statements that one would take."""
Loader = Callable[[Sequence["Share"]], None]
"""Fills each share's `loaded`, or sets its `goes_alone`. It must not wait for a lock."""


class SharedTransaction:
    def __init__(self) -> None:
        self.should_end, self.has_ended = threading.Event(), threading.Event()
        self.is_open = True
        self.failure: Exception | None = None
        self.may_have_committed = False
        self._writes: dict[Writer, list[Any]] = defaultdict(list)
        self._lock = threading.Lock()

    def accept(self, writes: Sequence[tuple[Writer, Any]]) -> bool:
        """Take all of one request's writes, or none if they come too late."""
        with self._lock:
            if self.is_open:
                for writer, item in writes:
                    self._writes[writer].append(item)
            return self.is_open

    def close(self) -> Mapping[Writer, Sequence[Any]]:
        """Take no more writes, and give those taken."""
        with self._lock:
            self.is_open = False
            return self._writes


@dataclass(slots=True)
class Share:
    """One request's part in a shared transaction."""

    environ: dict[str, Any]
    route: Mapping[str, Any]
    """The arguments in its path."""
    loaders: Sequence[Loader]
    transaction: SharedTransaction = field(init=False)
    loaded: dict[Hashable, Any] = field(default_factory=dict)
    goes_alone: bool = False
    has_written: bool = False
    draft: list[tuple[Writer, Any]] | None = None
    """The writes so far, while its handler is being tried."""


class _CannotShare(BaseException):
    """Stops a handler that has written nothing yet. No `except Exception` on the way may catch it."""


_current: ContextVar[Share | None] = ContextVar("share", default=None)


@contextmanager
def taking_part(share: Share) -> Iterator[None]:
    outside = _current.set(share)
    try:
        with connections["default"].execute_wrapper(_watch_statement):
            yield
    finally:
        _current.reset(outside)


def shareable(*loaders: Loader) -> Callable[[Handler], Handler]:
    """Marks a view's handler that reads only what `loaders` load, and writes only through `write`.

    If it turns out to need more, or outlasts its batch, it is run again in a transaction of its own. So it must have
    no effect outside the database.
    """

    def mark(handler: Handler) -> Handler:
        @wraps(handler)
        def shared_if_possible(*args: Any, **kwargs: Any) -> Any:
            share = _current.get()
            if share and not share.goes_alone and not connections["default"].in_atomic_block:
                with suppress(_CannotShare), _drafting(share):
                    return handler(*args, **kwargs)
            leave()
            return handler(*args, **kwargs)

        shared_if_possible.loaders = loaders  # type: ignore[attr-defined]
        return cast(Handler, shared_if_possible)

    return mark


@contextmanager
def _drafting(share: Share) -> Iterator[None]:
    share.draft = []
    try:
        yield
        if not share.transaction.accept(share.draft):
            raise _CannotShare
        share.has_written = bool(share.draft)
    finally:
        share.draft = None


def loaded(name: Hashable, read: Callable[[], Item]) -> Item:
    """What the batch loaded under this name, the first time it is asked for. Otherwise what `read` gives."""
    share = _current.get()
    return share.loaded.pop(name) if share and name in share.loaded else read()


def write(writer: Writer, item: Any) -> None:
    """Store the item now, or with the rest of the batch."""
    share = _current.get()
    if share and share.draft is not None:
        share.draft.append((writer, item))
    else:
        writer([item])


def is_drafting() -> bool:
    share = _current.get()
    return share is not None and share.draft is not None


def refuse_to_share() -> None:
    """For work too long for a batch. A handler that is being tried in one starts again alone."""
    if is_drafting():
        raise _CannotShare


def leave() -> None:
    """End the batch, and wait until its locks are free and this request's writes are committed."""
    share = _current.get()
    if share is None or share.goes_alone:
        return
    share.goes_alone = True
    share.loaded.clear()
    share.transaction.should_end.set()
    share.transaction.has_ended.wait()
    if share.has_written and share.transaction.failure:
        raise OperationalError("The shared transaction failed.") from share.transaction.failure


def before_statement(sql: str) -> None:
    """Only a plain read before the view can run beside the batch: it needs none of its locks and none of its writes."""
    if share := _current.get():
        if share.draft is not None:
            raise _CannotShare
        if share.has_written or not sql.lstrip().startswith("SELECT"):
            leave()


def _watch_statement(execute: Callable[..., Any], sql: str, *arguments: Any) -> Any:
    before_statement(str(sql))
    return execute(sql, *arguments)
