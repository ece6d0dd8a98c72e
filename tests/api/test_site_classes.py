"""What a site adds to Django and DRF governs every route."""

from uuid import UUID

import pytest
from django.core import exceptions as django_exceptions
from django.core.signals import got_request_exception
from django.http import Http404, JsonResponse
from rest_framework import exceptions
from rest_framework.views import APIView

from accounts.models import IdempotencyKey, User
from games.services import moves
from tests.support.client import PROBLEM, Caller, at
from tests.support.routes import OPERATIONS, calls_at


def add_class(monkeypatch, setting, **methods):
    """DRF reads its default classes into APIView once, as it is imported."""
    monkeypatch.setattr(APIView, setting, [*getattr(APIView, setting), type("SiteClass", (), methods)])


def raising(error):
    def method(*_):
        raise error

    return method


def closed(get_response):
    return lambda request: JsonResponse({"code": "closed"}, status=418)


def crashing(get_response):
    return raising(RuntimeError("oh"))


def codes_from_every_route(caller, table):
    responses = [caller.send(method, path) for method, path, _ in calls_at(table)]
    return {(response.status_code, response.json()["code"]) for response in responses}


def test_a_sites_middleware_sees_every_route(host, settings):
    table, host.checks_schema = host.create(start=True), False
    settings.MIDDLEWARE = [*settings.MIDDLEWARE, f"{__name__}.closed"]
    assert codes_from_every_route(host, table) == {(418, "closed")}


@pytest.mark.parametrize(
    ("setting", "methods", "refusal"),
    [
        ("permission_classes", {"has_permission": lambda *_: False}, (403, "permission_denied")),
        ("throttle_classes", {"allow_request": lambda *_: False, "wait": lambda _: 1.5}, (429, "throttled")),
    ],
)
def test_a_sites_permission_or_throttle_governs_every_route(host, monkeypatch, setting, methods, refusal):
    table = host.create(start=True)
    with monkeypatch.context() as patch:
        add_class(patch, setting, **methods)
        assert codes_from_every_route(host, table) == {refusal}
    assert host.read(table) == table


def test_a_sites_authentication_governs_every_route(host, anyone, monkeypatch):
    table = host.create(start=True)
    add_class(monkeypatch, "authentication_classes", authenticate=raising(exceptions.AuthenticationFailed("Barred.")))
    assert codes_from_every_route(anyone, table) == {(401, "not_authenticated")}


@pytest.fixture
def member(host, monkeypatch):
    """The host, signed in with a bearer token that only the site's class knows."""

    def authenticate(_, request):
        is_known = request.headers.get("Authorization") == "Bearer the-sites-own"
        return (User.objects.get(id=host.user["id"]), None) if is_known else None

    add_class(monkeypatch, "authentication_classes", authenticate=authenticate)
    return Caller("the-sites-own")


def test_a_sites_own_sign_in_plays_and_retries_like_any_other(member):
    keyed = {"headers": {"Idempotency-Key": "k"}}
    assert [member.patch("me/", {"name": "Zoë"}, **keyed)["name"] for _ in range(2)] == ["Zoë", "Zoë"]
    assert member.play_out(member.create(start=True))["status"] == "finished"
    Caller("nobodys").get("tables/", expect="not_authenticated")


def test_a_guest_signed_in_by_the_site_gets_a_token_on_registering_and_none_is_stored(member):
    body, keyed = {"username": "marigold", "password": "three lamps and a kite"}, {"headers": {"Idempotency-Key": "k"}}
    for _ in range(2):
        token = member.post("auth/register/", body, **keyed)["token"]
        assert Caller(token).get("me/")["username"] == "marigold"
        assert token not in IdempotencyKey.objects.get().body


def test_a_sites_permission_sees_who_holds_a_stream_address(host, anyone, monkeypatch):
    table, seen = host.create(), []
    add_class(monkeypatch, "permission_classes", has_permission=lambda _, request, view: not seen.append(request.user))
    assert anyone.send("get", table["stream_url"]).status_code == 200
    assert [user.id for user in seen] == [UUID(host.user["id"])]


class UnpaidError(exceptions.APIException):
    status_code, default_code, default_detail = 402, "unpaid", "Renew your membership."


class OddStatusError(exceptions.PermissionDenied):
    status_code = 499


@pytest.mark.parametrize(
    ("error", "status", "code", "detail", "retry_after"),
    [
        (UnpaidError(), 402, "unpaid", "Renew your membership.", None),
        (UnpaidError({"plan": ["Lapsed."]}), 402, "unpaid", "Lapsed.", None),
        (OddStatusError("No."), 499, "permission_denied", "No.", None),
        (exceptions.APIException(), 500, "error", "A server error occurred.", None),
        (exceptions.Throttled(6.2, "Slow."), 429, "throttled", "Slow. Expected available in 7 seconds.", "7"),
        (exceptions.Throttled(), 429, "throttled", "Request was throttled.", "1"),
        (exceptions.NotFound("No such club."), 404, "not_found", "No such club.", None),
        (exceptions.ValidationError([{"club": ["Shut."]}]), 400, "invalid", "0/club: Shut.", None),
        (django_exceptions.PermissionDenied("Members only."), 403, "permission_denied", "Members only.", None),
        (Http404(), 404, "not_found", "There is nothing at this address. /api/docs/ lists every route.", None),
    ],
)
def test_a_sites_exception_is_a_problem_with_its_own_status(db, monkeypatch, error, status, code, detail, retry_after):
    add_class(monkeypatch, "permission_classes", has_permission=raising(error))
    response = Caller(checks_schema=False).send("get", "presets/")
    problem = response.json()
    assert (response["Content-Type"], response.get("Retry-After")) == (PROBLEM, retry_after)
    assert (response.status_code, problem["status"], problem["code"], problem["detail"]) == (
        status,
        status,
        code,
        detail,
    )


def test_an_error_tracker_hears_of_crashes_and_not_of_refusals(host, monkeypatch, settings):
    table, heard = host.create(start=True), []

    def hear(request, **_):
        heard.append(request.path)

    got_request_exception.connect(hear)
    host.move(table, "pass", expect="illegal_action")
    monkeypatch.setattr(moves, "decide", raising(RuntimeError("oh")))
    host.move(table, "deal", expect="server_error")
    settings.MIDDLEWARE = [*settings.MIDDLEWARE, f"{__name__}.crashing"]
    host.get("me/", expect="server_error")
    assert heard == [f"/api/v1/{at(table, 'deal')}", "/api/v1/me/"]


def test_pages_outside_the_api_keep_djangos_own_errors(anyone):
    response = anyone.send("get", "/nowhere/")
    assert (response.status_code, response["Content-Type"]) == (404, "text/html; charset=utf-8")


def test_every_write_that_takes_a_token_takes_an_idempotency_key():
    writes = [operation for method, _, operation in OPERATIONS if method != "get"]
    keyless = [op["operationId"] for op in writes if "Idempotency-Key" not in str(op.get("parameters"))]
    assert keyless == [
        "create_guest",
        "login",
        "sign_in_external",
        "redeem",
        "preview_redeem",
        "recover",
        "preview_card",
    ]
