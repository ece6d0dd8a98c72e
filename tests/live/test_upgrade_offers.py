"""curl --http2 and Java's client offer to change protocol. The offer is declined, and the request served whole."""

import json
import socket
import time
from http.client import HTTPResponse

import pytest

from rig.server import Server

HEAD = b"POST /api/v1/auth/guest/ HTTP/1.1\r\nHost: x\r\nConnection: Upgrade\r\nContent-Type: application/json\r\n"
BODY = b'{"name": "Kite"}'
REQUESTS = {
    "whole": [HEAD + b"Upgrade: h2c\r\nContent-Length: 16\r\n\r\n" + BODY],
    "in parts": [HEAD, b"Upgrade: h2c\r\nContent-Length: 16\r\n\r\n", BODY[:5], BODY[5:]],
    "chunked": [HEAD + b"Upgrade: websocket\r\nTransfer-Encoding: chunked\r\n\r\n10\r\n" + BODY + b"\r\n0\r\n\r\n"],
}


@pytest.fixture(scope="module")
def server(tmp_path_factory, migrated_database):
    folder = tmp_path_factory.mktemp("served")
    with Server(folder, migrated_database(folder)) as running:
        yield running


@pytest.mark.parametrize("parts", REQUESTS.values(), ids=REQUESTS)
def test_the_body_is_read_and_the_connection_can_be_used_again(server, parts):
    with socket.create_connection(("127.0.0.1", server.port), 30) as link:
        for _ in range(2):
            for part in parts:
                link.sendall(part)
                time.sleep(0.02)
            response = HTTPResponse(link)
            response.begin()
            assert (response.status, json.load(response)["user"]["name"]) == (201, "Kite")
