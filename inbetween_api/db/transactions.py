"""Write transactions, and work that is deferred until they end."""

import fcntl
import os
import tempfile
import threading
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, ExitStack, contextmanager, nullcontext
from contextvars import ContextVar
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

from django.db import OperationalError, connections, transaction

from inbetween_api.db import postgres
from inbetween_api.db.database import IS_POSTGRES, query

Item = TypeVar("Item")
Writer = Callable[[Sequence[Any]], None]
"""Stores a list of items of one kind."""

_writing_thread = threading.Lock()
_MOST_SECONDS_IN_LINE = 20
_is_writing = ContextVar("is_writing", default=False)
_before_writing: ContextVar[list[Callable[[], None]] | None] = ContextVar("before_writing", default=None)


class Storage:
    """Reads and writes at once, on this thread's connection. A server may substitute a subclass that batches them."""

    def read(self, key: Hashable, load: Callable[[], Item]) -> Item:
        return load()

    def write(self, writer: Writer, item: Any) -> None:
        writer([item])

    def transaction(self) -> AbstractContextManager[None]:
        return _own_transaction()

    def defer(self, work: "Deferred") -> None:
        transaction.on_commit(work)


current_storage = ContextVar("storage", default=Storage())  # noqa: B039 - it holds no state.


@dataclass
class Deferred:
    """Work for the end of the transaction. It waits in Django's `on_commit` list, so a rollback discards it."""

    writer: Writer
    item: Any
    is_before_commit: bool

    def __call__(self) -> None:
        """Django calls this, but `_own_transaction` does the work."""


def read(key: Hashable, load: Callable[[], Item]) -> Item:
    """The result of `load`, unless the server has already loaded this key for the request."""
    return current_storage.get().read(key, load)


def write(writer: Writer, item: Any) -> None:
    """Store the item in this transaction, possibly in one call with the items of other requests."""
    current_storage.get().write(writer, item)


@contextmanager
def write_transaction() -> Iterator[None]:
    """Open a write transaction. A nested one joins the outer with no savepoint, so let an exception undo both."""
    if waiting := _before_writing.get():
        waiting.pop()()
    with transaction.atomic(savepoint=False) if _is_writing.get() else current_storage.get().transaction():
        yield


@contextmanager
def before_first_write(begin: Callable[[], None]) -> Iterator[None]:
    """Call `begin` when the block first asks for a transaction. If `begin` opens one, the block joins it."""
    outside = _before_writing.set([begin])
    try:
        yield
    finally:
        _before_writing.reset(outside)


def before_commit(writer: Writer, item: Any) -> None:
    """Store the item just before the outermost `write_transaction` commits, batched with the writer's other items."""
    with write_transaction():
        current_storage.get().defer(Deferred(writer, item, is_before_commit=True))


def after_writing(sequel: Callable[[], None]) -> None:
    """Call `sequel` once the outermost `write_transaction` has succeeded and released its locks."""
    with write_transaction():
        current_storage.get().defer(Deferred(lambda _: sequel(), None, is_before_commit=False))


def write_grouped(writes: Iterable[tuple[Writer, Any]]) -> None:
    """Call each writer once, with all its items."""
    items = defaultdict(list)
    for writer, item in writes:
        items[writer].append(item)
    for writer, its_items in items.items():
        writer(its_items)


@contextmanager
def turn_to_write(database: Path | str) -> Iterator[None]:
    """SQLite waits for its lock by sleeping and retrying, which starves some writers. They queue here instead."""
    if not _writing_thread.acquire(timeout=_MOST_SECONDS_IN_LINE):
        raise OperationalError("database is locked")
    with ExitStack() as stack:
        stack.callback(_writing_thread.release)
        # The lock is on the folder, since closing a descriptor of the file would drop SQLite's own locks.
        stack.callback(os.close, folder := os.open(Path(database).parent, os.O_RDONLY))
        fcntl.flock(folder, fcntl.LOCK_EX)
        yield


@contextmanager
def _own_transaction() -> Iterator[None]:
    connection = connections["default"]
    must_queue = not IS_POSTGRES and not connection.in_atomic_block
    earlier, outside = len(connection.run_on_commit), _is_writing.set(True)
    try:
        with turn_to_write(connection.settings_dict["NAME"]) if must_queue else nullcontext(), transaction.atomic():
            if IS_POSTGRES:
                postgres.limit_transaction(connection)
            yield
            # This raises if a nested block failed and its exception was caught, which would leave its work half done.
            connection.validate_no_broken_transaction()
            deferred = [work for _, work, *_ in connection.run_on_commit[earlier:] if isinstance(work, Deferred)]
            write_grouped((work.writer, work.item) for work in deferred if work.is_before_commit)
    finally:
        _is_writing.reset(outside)
    write_grouped((work.writer, work.item) for work in deferred if not work.is_before_commit)


def require_writable() -> None:
    """Raises unless rows can be changed and the disk has room. It changes no row, and so costs no commit."""
    if not IS_POSTGRES:
        query("SELECT 1 FROM django_migrations LIMIT 1")
        with tempfile.TemporaryFile(
            dir=Path(connections["default"].settings_dict["NAME"]).parent
        ) as beside_the_database:
            beside_the_database.write(os.urandom(256 * 1024))
        return
    with write_transaction():
        query("UPDATE django_migrations SET name = name WHERE false")
        # These rows do not fit in that memory, so PostgreSQL must write them to a file.
        query("SELECT set_config('work_mem', '64kB', true)")
        query("SELECT count(*) FROM generate_series(1, 20000)")
