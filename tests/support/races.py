import threading
from concurrent.futures import ThreadPoolExecutor

from django.db import connection


def together(*calls):
    def run(call):
        try:
            return call()
        finally:
            connection.close()

    with ThreadPoolExecutor(len(calls)) as pool:
        return list(pool.map(run, calls))


def code_of(caller, method, path, body=None, **options):
    def call():
        response = caller.send(method, path, body, **options)
        return response.json()["code"] if response.status_code >= 400 else "ok"

    return call


def hold_first_call(monkeypatch, module, name):
    """The first call waits, once it has done its work, for up to a second or until it is let go."""
    is_held, may_go, original = threading.Event(), threading.Event(), getattr(module, name)

    def held(*args, **kwargs):
        result = original(*args, **kwargs)
        if not is_held.is_set():
            is_held.set()
            may_go.wait(1)
        return result

    def meanwhile(call):
        def run():
            assert is_held.wait(30), f"{name} was never called, so there was no race."
            try:
                return call()
            finally:
                may_go.set()

        return run

    monkeypatch.setattr(module, name, held)
    return meanwhile
