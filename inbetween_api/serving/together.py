"""Runs the requests that reach a worker together in one transaction. `inbetween_api.sharing` is their side of it."""

import asyncio
import logging
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from functools import lru_cache
from typing import Any, Generic, TypeVar

from django.db import IntegrityError, InterfaceError, OperationalError, close_old_connections
from django.urls import Resolver404, resolve

from inbetween_api import sharing
from inbetween_api.db import postgres, transactions
from inbetween_api.http.paths import routed_path
from inbetween_api.serving.batcher import Batcher
from inbetween_api.sharing import Share, SharedTransaction

logger = logging.getLogger("inbetween")

Reply = TypeVar("Reply")

MOST_SECONDS_OPEN = 0.1
"""Then a batch commits what it has, and leaves the request that is running to finish alone."""
# The second takes the next batch while the first finishes a request that was left behind.
_RUNNERS = 2
# Paths are cached, so their size is bounded.
_LONGEST_PATH = 200


class UnknownCommitError(Exception):
    """The commit failed, but may still have happened, so the request must not be run again."""


def share_for(environ: dict[str, Any]) -> Share | None:
    """None unless the request's handler is `shareable`."""
    path = environ["PATH_INFO"]
    route = _shareable_route(path) if environ["REQUEST_METHOD"] == "POST" and len(path) <= _LONGEST_PATH else None
    return Share(environ, *route) if route else None


@lru_cache(maxsize=4096)
def _shareable_route(path: str) -> tuple[Mapping[str, Any], Sequence[sharing.Loader]] | None:
    try:
        match = resolve(routed_path(path))
    except Resolver404:
        return None
    handler = getattr(getattr(match.func, "view_class", None), "post", None)
    return (match.kwargs, handler.loaders) if handler and hasattr(handler, "loaders") else None


class Batches(Generic[Reply]):
    def __init__(self, run: Callable[[dict[str, Any]], Reply]) -> None:
        """`run` takes one request through Django."""
        self._run = run
        self._batcher = Batcher("batches", self._hold_transaction)
        self._runners = ThreadPoolExecutor(_RUNNERS, "batched")

    async def answer(self, share: Share, start_by: float) -> Reply | None:
        """The reply, once its writes are committed. None if nothing of the request is stored, and it must run alone."""
        run = await self._batcher.submit(share, start_by)
        if run.cancelled():
            return None
        reply = run.result() if run.done() else await asyncio.wrap_future(run)
        if not (share.has_written and share.transaction.failure):
            return reply
        if share.transaction.may_have_committed:
            raise UnknownCommitError
        return None

    def _hold_transaction(self, shares: list[Share]) -> list[Future[Reply]]:
        """Each request's run: cancelled if it never began, and unfinished if it was left behind."""
        transaction = SharedTransaction()
        runs: list[Future[Reply]] = [Future() for _ in shares]
        for share in shares:
            share.transaction = transaction
        try:
            postgres.prepare_for_work()
            with transactions.write_transaction():
                _load_ahead(shares)
                if ready := [(share, run) for share, run in zip(shares, runs, strict=True) if not share.goes_alone]:
                    self._runners.submit(self._run_in_turn, transaction, ready)
                    transaction.should_end.wait(MOST_SECONDS_OPEN)
                for writer, items in transaction.close().items():
                    writer(items)
                transaction.may_have_committed = True
        except Exception as error:
            _note_failure(transaction, error)
        finally:
            transaction.close()
            for run in runs:
                run.cancel()
            transaction.has_ended.set()
            close_old_connections()
        return runs

    def _run_in_turn(self, transaction: SharedTransaction, ready: Sequence[tuple[Share, Future[Reply]]]) -> None:
        for share, run in ready:
            if not (transaction.is_open and run.set_running_or_notify_cancel()):
                break
            try:
                with sharing.taking_part(share):
                    run.set_result(self._run(share.environ))
            except BaseException as error:
                run.set_exception(error)
        transaction.should_end.set()


def _load_ahead(shares: Sequence[Share]) -> None:
    for loader in dict.fromkeys(loader for share in shares for loader in share.loaders):
        if wanting := [share for share in shares if loader in share.loaders and not share.goes_alone]:
            loader(wanting)


def _note_failure(transaction: SharedTransaction, error: Exception) -> None:
    transaction.failure = error
    if isinstance(error, IntegrityError):
        # A constraint that is checked at the commit has refused it for certain.
        transaction.may_have_committed = False
    is_outage = isinstance(error, OperationalError | InterfaceError)
    logger.warning("A shared transaction failed: %s", str(error).partition("\n")[0], exc_info=not is_outage)
