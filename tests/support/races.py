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
