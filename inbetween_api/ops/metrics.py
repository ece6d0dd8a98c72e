"""Prometheus metrics of this process's work. With a shared folder, the library sums them over processes."""

import os
import shutil
import time
from collections.abc import Callable
from functools import cache
from pathlib import Path
from types import SimpleNamespace

from django.conf import settings
from django.core.exceptions import MiddlewareNotUsed
from django.http import HttpRequest, HttpResponse

from inbetween_api.http.middleware import REFUSAL_KEY, Handler

FOLDER_VARIABLE = "PROMETHEUS_MULTIPROC_DIR"
_METHODS = ("GET", "HEAD", "POST", "PATCH", "DELETE", "OPTIONS")

Gauges = dict[str, tuple[str, float]]
"""Each gauge's description and value, by name."""
site_gauges: list[Callable[[], Gauges]] = []
"""Apps add theirs. They read the database, so they also show a clock or a sender that is not running at all."""


@cache
def _instruments() -> SimpleNamespace:
    # Imported late: the library reads FOLDER_VARIABLE on import, and `serve` sets it after loading this module.
    from prometheus_client import Counter, Gauge, Histogram

    return SimpleNamespace(
        requests=Counter("inbetween_requests", "Requests answered.", ("method", "route", "status")),
        seconds=Histogram("inbetween_request_seconds", "Time in Django.", ("method", "route")),
        shed=Counter("inbetween_shed_requests", "Requests turned away before their view.", ("code",)),
        streams=Gauge("inbetween_open_streams", "Streams of events or notices.", multiprocess_mode="livesum"),
    )


def count_requests(get_response: Handler) -> Handler:
    if not settings.METRICS:
        raise MiddlewareNotUsed
    instruments = _instruments()

    def middleware(request: HttpRequest) -> HttpResponse:
        started = time.perf_counter()
        response = get_response(request)
        # Each new label value uses memory until the process ends, so a caller must not be able to invent one.
        method = request.method if request.method in _METHODS else "other"
        route = request.resolver_match.route if request.resolver_match else "other"
        instruments.seconds.labels(method, route).observe(time.perf_counter() - started)
        instruments.requests.labels(method, route, response.status_code).inc()
        if refusal := request.META.get(REFUSAL_KEY):
            instruments.shed.labels(refusal.code).inc()
        return response

    return middleware


def note_open_streams(count: int) -> None:
    if settings.METRICS:
        _instruments().streams.set(count)


def share_between_workers(folder: Path) -> None:
    """Set up the folder through which the workers' metrics are summed. Call it before any worker starts."""
    if settings.METRICS:
        shutil.rmtree(folder, ignore_errors=True)
        folder.mkdir()
        os.environ[FOLDER_VARIABLE] = str(folder)


def forget_worker(process_id: int) -> None:
    if settings.METRICS:
        from prometheus_client import multiprocess

        multiprocess.mark_process_dead(process_id)  # type: ignore[no-untyped-call]


def report(gauges: dict[str, tuple[str, float]]) -> HttpResponse:
    """The metrics page. `gauges` adds site-wide figures, as a description and a value for each name."""
    from prometheus_client import CONTENT_TYPE_PLAIN_0_0_4, REGISTRY, generate_latest, multiprocess
    from prometheus_client.core import GaugeMetricFamily

    own = multiprocess.MultiProcessCollector(None) if FOLDER_VARIABLE in os.environ else REGISTRY  # type: ignore[no-untyped-call]
    families = [*own.collect(), *(GaugeMetricFamily(name, text, value) for name, (text, value) in gauges.items())]
    return HttpResponse(generate_latest(SimpleNamespace(collect=lambda: families)), CONTENT_TYPE_PLAIN_0_0_4)
