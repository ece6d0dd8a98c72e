"""Probes for a load balancer: is the process alive, and can it reach its database?"""

from django.db import DatabaseError, InterfaceError
from django.http import HttpRequest, HttpResponse

from inbetween_api.database import query
from inbetween_api.http.errors import problem_response
from inbetween_api.http.responses import Answer
from inbetween_api.problems import Problem


def alive(request: HttpRequest) -> HttpResponse:
    return Answer({"status": "ok"})


def ready(request: HttpRequest) -> HttpResponse:
    try:
        query("SELECT 1 FROM django_migrations LIMIT 1")
    except (DatabaseError, InterfaceError):
        return problem_response(Problem("unavailable", "The database cannot be reached.", retry_after=1))
    return Answer({"status": "ok"})
