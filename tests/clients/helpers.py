from aiohttp import web


def comparable(table):
    """The stream's address names the host that was asked, which may be the proxy."""
    return table | {"stream_url": None}


def first(reports, condition):
    report = None
    for report in reports:
        if condition(report):
            return report
    raise AssertionError(f"The scene ended with {report}")


def first_calls_get(*answers, to=""):
    waiting = list(answers)
    return lambda request: waiting.pop(0) if waiting and request.path.endswith(to) else None


def problem(status, code, **headers):
    body = {"code": code, "detail": "Not now.", "novel": 1}
    return web.json_response(body, status=status, headers=headers, content_type="application/problem+json")
