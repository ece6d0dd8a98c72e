"""Probes for a load balancer: is the process alive, and can it use its database?"""

from django.db import DatabaseError, InterfaceError
from django.http import HttpRequest, HttpResponse

from inbetween_api import database
from inbetween_api.http.errors import problem_response
from inbetween_api.http.middleware import Handler
from inbetween_api.http.responses import Answer
from inbetween_api.problems import Problem

ALIVE_PATH = "/healthz"


def alive() -> HttpResponse:
    return Answer({"status": "ok"})


def ready() -> HttpResponse:
    try:
        database.require_writable()
    except (DatabaseError, InterfaceError):
        return problem_response(Problem("unavailable", "The database cannot be reached or written to.", retry_after=1))
    return Answer({"status": "ok"})


_PROBES = {ALIVE_PATH: alive, "/readyz": ready}


def answer_probes(get_response: Handler) -> Handler:
    """A middleware, to come before the check of the host's name: a probe calls a server by its address."""

    def middleware(request: HttpRequest) -> HttpResponse:
        probe = _PROBES.get(request.path_info.rstrip("/"))
        return probe() if probe else get_response(request)

    return middleware
