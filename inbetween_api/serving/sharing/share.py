"""One request's part in a shared transaction."""

import threading
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from dataclasses import dataclass, field
from functools import wraps
from typing import Any, TypeVar, cast

from django.db import OperationalError, connections

from inbetween_api.db.transactions import Deferred, Item, Storage, Writer, current_storage

Handler = TypeVar("Handler", bound=Callable[..., Any])
Writes = list[tuple[Writer, Any]]
Loader = Callable[[Sequence["Share"]], None]
"""Fills each share's `loaded`, or sets its `goes_alone`. It must not wait for a lock."""


class Batch:
    def __init__(self) -> None:
        self.should_end, self.has_ended = threading.Event(), threading.Event()
        self.is_open = True
        self.failure: Exception | None = None
        self.may_have_committed = False
        self._writes: Writes = []
        self._lock = threading.Lock()

    def accept(self, writes: Writes) -> bool:
        """Queue all of one request's writes, or none if the batch has closed."""
        with self._lock:
            if self.is_open:
                self._writes += writes
            return self.is_open

    def close(self) -> Writes:
        with self._lock:
            self.is_open = False
            return self._writes


class _CannotShare(BaseException):
    """Aborts a view that has stored nothing yet. It is not an `Exception`, so `except Exception` does not catch it."""


@dataclass
class Share(Storage):
    environ: dict[str, Any]
    route: Mapping[str, Any]
    """The arguments in the request's path."""
    loaders: Sequence[Loader]
    batch: Batch = field(init=False)
    loaded: dict[Hashable, Any] = field(default_factory=dict)
    goes_alone: bool = False
    has_written: bool = False
    queued: Writes | None = None
    """The view's writes so far. None unless the view is running inside the batch."""

    @contextmanager
    def in_use(self) -> Iterator[None]:
        outside = current_storage.set(self)
        try:
            with connections["default"].execute_wrapper(self._run_statement):
                yield
        finally:
            current_storage.reset(outside)

    @contextmanager
    def queueing_writes(self) -> Iterator[None]:
        self.queued = []
        try:
            yield
            if not self.batch.accept(self.queued):
                raise _CannotShare
            self.has_written = bool(self.queued)
        finally:
            self.queued = None

    def read(self, key: Hashable, load: Callable[[], Item]) -> Item:
        return self.loaded.pop(key) if key in self.loaded else load()

    def write(self, writer: Writer, item: Any) -> None:
        if self.queued is None:
            super().write(writer, item)
        else:
            self.queued.append((writer, item))

    def transaction(self) -> AbstractContextManager[None]:
        if self.queued is not None:
            return nullcontext()
        self.leave()
        return super().transaction()

    def defer(self, work: Deferred) -> None:
        if self.queued is not None:
            raise _CannotShare
        super().defer(work)

    def leave(self) -> None:
        """End the batch, and wait until its locks are free and this request's writes are committed."""
        if self.goes_alone:
            return
        self.goes_alone = True
        self.loaded.clear()
        self.batch.should_end.set()
        self.batch.has_ended.wait()
        if self.has_written and self.batch.failure:
            raise OperationalError("The shared transaction failed.") from self.batch.failure

    def _run_statement(self, execute: Callable[..., Any], sql: str, *arguments: Any) -> Any:
        """Intercept a query. Only a read before the view may run during the batch: it needs no lock or write of it."""
        if self.queued is not None:
            raise _CannotShare
        if self.has_written or not str(sql).lstrip().startswith("SELECT"):
            self.leave()
        return execute(sql, *arguments)


def shareable(*loaders: Loader) -> Callable[[Handler], Handler]:
    """Marks a view method that reads only what `loaders` load, and writes only through `transactions.write`.

    If it needs more, or the batch ends first, it runs again in a transaction of its own. So it must have no effect
    outside the database.
    """

    def mark(handler: Handler) -> Handler:
        @wraps(handler)
        def shared_if_possible(*args: Any, **kwargs: Any) -> Any:
            if isinstance(share := current_storage.get(), Share):
                if not share.goes_alone and not connections["default"].in_atomic_block:
                    with suppress(_CannotShare), share.queueing_writes():
                        return handler(*args, **kwargs)
                share.leave()
            return handler(*args, **kwargs)

        shared_if_possible.loaders = loaders  # type: ignore[attr-defined]
        return cast(Handler, shared_if_possible)

    return mark
