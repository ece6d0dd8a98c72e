"""For load balancers and monitors: is the process alive, can it use its database, and how is it doing?"""

from contextlib import suppress

from django.conf import settings
from django.db import DatabaseError, InterfaceError
from django.http import HttpRequest, HttpResponse

from inbetween_api.db import transactions
from inbetween_api.http.errors import problem_response
from inbetween_api.http.middleware import Handler
from inbetween_api.http.paths import ALIVE_PATH
from inbetween_api.http.responses import Answer
from inbetween_api.ops import metrics
from inbetween_api.problems import Problem
from inbetween_api.sentences import say


def alive() -> HttpResponse:
    return Answer({"status": "ok"})


def ready() -> HttpResponse:
    try:
        transactions.require_writable()
    except (DatabaseError, InterfaceError, OSError):
        return problem_response(
            Problem("unavailable", say("The database cannot be reached or written to."), retry_after=1)
        )
    return Answer({"status": "ok"})


def measured() -> HttpResponse:
    gauges = {}
    with suppress(DatabaseError, InterfaceError):
        gauges = {name: gauge for read in metrics.site_gauges for name, gauge in read().items()}
    return metrics.report(gauges)


def answer_probes(get_response: Handler) -> Handler:
    """Middleware that answers probes. It must come before the ALLOWED_HOSTS check, since probes call by IP address."""
    probes = {ALIVE_PATH: alive, "/readyz": ready} | ({"/metrics": measured} if settings.METRICS else {})

    def middleware(request: HttpRequest) -> HttpResponse:
        probe = probes.get(request.path_info.rstrip("/"))
        return probe() if probe else get_response(request)

    return middleware
