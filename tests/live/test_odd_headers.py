"""Headers on which Django's own parsing crashes. Its test client would crash on them too."""

import json
from io import BytesIO

import pytest

from inbetween_api.http.handler import Handler

FORM = "application/x-www-form-urlencoded"
PARAMETERS = ["a*=nope''%41", "a*=x; a*0=y", "charset=hex", "charset=idna", "a*=hex''%41", "a*=%00''a"]


def post(rf, body, **headers):
    environ = rf.post("/api/v1/auth/guest/", body, FORM, QUERY_STRING="a=%ff").environ
    started = []
    answer = Handler()(environ | {"wsgi.input": BytesIO(body), **headers}, lambda *start: started.extend(start))
    return int(started[0][:3]), json.loads(answer.content)


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("parameter", PARAMETERS)
def test_an_unreadable_parameter_is_never_a_failure(rf, parameter):
    part = f"--b\r\nContent-Disposition: form-data; name=name; {parameter}\r\n\r\nKite\r\n--b--\r\n".encode()
    for status, answer in (
        post(rf, b"name=Kite", CONTENT_TYPE=f"{FORM}; {parameter}"),
        post(rf, b"name=Kite", HTTP_ACCEPT=f"text/html, application/json; {parameter}"),
        post(rf, part, CONTENT_TYPE="multipart/form-data; boundary=b"),
    ):
        assert status == 201 or (status, answer["code"]) == (400, "malformed")


def test_the_gateway_names_the_header(at_once):
    [reply] = at_once({"path": "/api/v1/tables/", "headers": {"Content-Type": f"application/json; {PARAMETERS[0]}"}})
    assert (reply.status, reply.body["detail"]) == (400, "A parameter of the Content-Type header cannot be read.")


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("charset", ["UTF-8", "utf8", "unheard-of"])
def test_a_charset_is_no_obstacle(rf, charset):
    assert post(rf, b"name=Kite", CONTENT_TYPE=f"{FORM}; charset={charset}")[1]["user"]["name"] == "Kite"
