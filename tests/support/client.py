"""A caller of the API, through Django's test client. Every answer is checked against the schema."""

import json

from django.test import Client

from tests.support.contract import check_answer

ROOT = "/api/v1/"
PASSWORD = "three lamps and a kite"
PROBLEM = "application/problem+json; charset=utf-8"


class Caller:
    def __init__(self, token=None, user=None, checks_schema=True, recovery_code=None):
        self.token, self.user, self.checks_schema, self.recovery_code = token, user, checks_schema, recovery_code

    @classmethod
    def guest(cls, name=None):
        return cls(**cls().post("auth/guest/", {"name": name}, expect=201))

    @classmethod
    def registered(cls, username, password=PASSWORD):
        return cls(**cls().post("auth/register/", {"username": username, "password": password}, expect=201))

    def send(self, method, path, body=None, *, content_type="application/json", headers=None, **extra):
        path = path if path.startswith(("/", "http")) else ROOT + path
        headers = ({"Authorization": f"Bearer {self.token}"} if self.token else {}) | (headers or {})
        data = "" if body is None else body if isinstance(body, str | bytes) else json.dumps(body)
        response = Client(raise_request_exception=False).generic(
            method.upper(), path, data, content_type, headers=headers, **extra
        )
        if self.checks_schema:
            kind = response.get("Content-Type", "").partition(";")[0] if response.streaming or response.content else ""
            answer = response.json() if kind.endswith("json") else None
            check_answer(method, response.request["PATH_INFO"], response.status_code, kind, answer)
        return response

    def call(self, method, path, body=None, *, expect=None, **options):
        """`expect` is a status, or the code of a problem."""
        response = self.send(method, path, body, **options)
        answer = response.json() if response.content else None
        if isinstance(expect, str):
            assert response.headers["Content-Type"] == PROBLEM, answer
            assert (answer["code"], answer["status"]) == (expect, response.status_code), answer
        else:
            assert response.status_code == expect if expect else response.status_code < 300, answer
        return answer

    def get(self, path, **options):
        return self.call("get", path, **options)

    def post(self, path, body=None, **options):
        return self.call("post", path, body, **options)

    def patch(self, path, body=None, **options):
        return self.call("patch", path, body, **options)

    def delete(self, path, **options):
        return self.call("delete", path, **options)

    def delete_account(self):
        self.delete("me/", body={"password": PASSWORD}, expect=204)

    def everything(self, path):
        results = []
        while path:
            page = self.get(path)
            results, path = results + page["results"], page["next"]
        return results

    def create(self, **settings):
        return self.post("tables/", settings, expect=201)

    def join(self, table, **body):
        return self.post(f"invites/{table['invite_code']}/join/", body, expect=201)

    def rematch(self, table, expect=None):
        return self.post(at(table, "rematch"), expect=expect)

    def read(self, table):
        return self.get(at(table))

    def move(self, table, action, *, expect=None, **body):
        answer = self.post(at(table, action.replace("_", "-")), body, expect=expect)
        return answer if expect else answer["table"]

    def play_out(self, table):
        table = self.read(table)
        while table["status"] == "playing":
            action, body = simple_move(table["legal"])
            table = self.move(table, action, **body)
        return table


def at(table, *parts):
    return "/".join(map(str, ("tables", table["id"], *parts))) + "/"


def simple_move(legal):
    """The smallest bet there is, chosen from `legal` alone."""
    if "deal" in legal:
        return "deal", {"wager": legal["deal"]["min"]} if legal["deal"] else {}
    if "call_ace" in legal:
        return "call_ace", {"ace": "low"}
    if "bet" in legal:
        return "bet", {
            "amount": legal["bet"]["min"],
            "direction": "higher" if legal["bet"]["needs_direction"] else None,
        }
    return "stand", {}


def two_players(host, friend, *, rules=None, cards="", **settings):
    """A started table with the host in seat 0 and the friend in seat 1."""
    table = host.create(rules={"seats": 2, **(rules or {})}, stacked_cards=cards.split(), **settings)
    friend.join(table)
    return host.move(table, "start")


def pointers(problem):
    return [error["pointer"] for error in problem["errors"]]


def piles(table):
    return [seat["chips"] for seat in table["seats"]]


def by_code(table, *parts):
    return "/".join(("invites", table["invite_code"], *parts)) + "/"


def seats_of(table, *fields):
    return [tuple(seat[field] for field in fields) if fields[1:] else seat[fields[0]] for seat in table["seats"]]


def stopped(table, *people):
    """The table, once these people have agreed to end a match that has dealt no card."""
    for person in people:
        table = person.move(table, "stop")
    assert table["status"] == "finished"
    return table
