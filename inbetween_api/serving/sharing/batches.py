"""Runs a batch of requests in one transaction, and responds to them after its commit."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from concurrent.futures import Future, ThreadPoolExecutor
from typing import Any, Generic, TypeVar

from django.conf import settings
from django.db import IntegrityError, InterfaceError, OperationalError, close_old_connections

from inbetween_api.db import postgres, transactions
from inbetween_api.http.paths import route_of
from inbetween_api.serving.sharing.batcher import Batcher
from inbetween_api.serving.sharing.share import Batch, Share
from inbetween_api.settings import SHIPPED_MIDDLEWARE, SHIPPED_REST_FRAMEWORK

logger = logging.getLogger("inbetween")

Reply = TypeVar("Reply")

MOST_SECONDS_OPEN = 0.1
"""After this long a batch commits what it has, and the request that is still running finishes alone."""
# Two threads, so that one can start the next batch while the other finishes such a request.
_RUNNERS = 2


class UnknownCommitError(Exception):
    """The commit failed, but may still have happened, so the request must not be run again."""


def is_sharing_on() -> bool:
    """With `auto`, a site that adds middleware or changes DRF's classes gets ordinary Django transactions."""
    if settings.SHARE_TRANSACTIONS != "auto":
        return bool(settings.SHARE_TRANSACTIONS)
    changed = [name for name, value in settings.REST_FRAMEWORK.items() if value != SHIPPED_REST_FRAMEWORK.get(name)]
    has_own_classes = any(name.endswith(("_CLASS", "_CLASSES", "_HANDLER")) for name in changed)
    return not has_own_classes and set(settings.MIDDLEWARE) <= set(SHIPPED_MIDDLEWARE)


def share_for(environ: dict[str, Any]) -> Share | None:
    """A `Share` for the request, or None if its view is not `shareable`."""
    view, arguments = route_of(environ["PATH_INFO"])
    loaders = getattr(getattr(view, "post", None), "loaders", None)
    return Share(environ, arguments, loaders) if loaders and environ["REQUEST_METHOD"] == "POST" else None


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
        if not (share.has_written and share.batch.failure):
            return reply
        if share.batch.may_have_committed:
            raise UnknownCommitError
        return None

    def _hold_transaction(self, shares: list[Share]) -> list[Future[Reply]]:
        """Run one batch. Returns a future for each request: cancelled if it never began, pending if still running."""
        batch = Batch()
        runs: list[Future[Reply]] = [Future() for _ in shares]
        for share in shares:
            share.batch = batch
        try:
            postgres.prepare_for_work()
            with transactions.write_transaction():
                _load_ahead(shares)
                if ready := [(share, run) for share, run in zip(shares, runs, strict=True) if not share.goes_alone]:
                    self._runners.submit(self._run_in_turn, batch, ready)
                    batch.should_end.wait(MOST_SECONDS_OPEN)
                transactions.write_grouped(batch.close())
                # Queued last, so that it runs only if all the other writes succeed.
                transactions.before_commit(lambda _: setattr(batch, "may_have_committed", True), None)
        except Exception as error:
            _note_failure(batch, error)
        finally:
            batch.close()
            for run in runs:
                run.cancel()
            batch.has_ended.set()
            close_old_connections()
        return runs

    def _run_in_turn(self, batch: Batch, ready: Sequence[tuple[Share, Future[Reply]]]) -> None:
        for share, run in ready:
            if not (batch.is_open and run.set_running_or_notify_cancel()):
                break
            try:
                with share.in_use():
                    run.set_result(self._run(share.environ))
            except BaseException as error:
                run.set_exception(error)
        batch.should_end.set()


def _load_ahead(shares: Sequence[Share]) -> None:
    for loader in dict.fromkeys(loader for share in shares for loader in share.loaders):
        if wanting := [share for share in shares if loader in share.loaders and not share.goes_alone]:
            loader(wanting)


def _note_failure(batch: Batch, error: Exception) -> None:
    batch.failure = error
    if isinstance(error, IntegrityError):
        # A deferred constraint failed, so the commit certainly did not happen.
        batch.may_have_committed = False
    is_outage = isinstance(error, OperationalError | InterfaceError)
    logger.warning("A shared transaction failed: %s", str(error).partition("\n")[0], exc_info=not is_outage)
