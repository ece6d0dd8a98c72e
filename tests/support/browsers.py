"""Debian's WebKit and Firefox. Playwright drives only its own builds of them, and Selenium would need geckodriver."""

import json
import os
import shutil
import signal
import socket
import subprocess
from contextlib import contextmanager, suppress

import httpx

from rig.postgres import free_port
from tests.support.remote import eventually

SECONDS = 60
ELEMENT = "element-6066-11e4-a52e-4f735466cecf"
CAPABILITIES = {"timeouts": {"implicit": 20_000}}
# Each command's name in Marionette, Firefox's own protocol, and its path in WebDriver. The bodies are the same.
PATHS = {
    "Navigate": "url",
    "ExecuteScript": "execute/sync",
    "FindElement": "element",
    "ElementClick": "element/{id}/click",
    "ElementClear": "element/{id}/clear",
    "ElementSendKeys": "element/{id}/value",
}


class Window:
    def __init__(self, send):
        self.send = send

    def goto(self, url):
        self.send("Navigate", url=url)

    def evaluate(self, function):
        return self.send("ExecuteScript", script=f"return ({function})()", args=[])

    def find(self, xpath):
        """Waits for it to appear."""
        return self.send("FindElement", using="xpath", value=xpath)[ELEMENT]

    def click(self, xpath):
        self.send("ElementClick", id=self.find(xpath))

    def fill(self, xpath, text):
        self.send("ElementClear", id=(box := self.find(xpath)))
        self.send("ElementSendKeys", id=box, text=text)


@contextmanager
def running(command, port, home):
    """Enters once the program listens on the port. All that it writes goes into `home`."""
    environment = {"PATH": os.environ["PATH"], "HOME": str(home), "TMPDIR": str(home), "LANG": "C.UTF-8"}
    with (home / "log").open("wb") as log:
        process = subprocess.Popen(command, env=environment, stdout=log, stderr=log, start_new_session=True)

    def is_listening():
        assert process.poll() is None, (home / "log").read_text()
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", port)) == 0

    try:
        eventually(is_listening, SECONDS)
        yield
    finally:
        # Not SIGKILL, or Xvfb would leave its lock file behind.
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGTERM)
        process.wait(SECONDS)


@contextmanager
def webkit(home):
    assert shutil.which("WebKitWebDriver"), "This test needs WebKitWebDriver on the PATH."
    port = free_port()
    command = ["xvfb-run", "--auto-servernum", "dbus-run-session", "WebKitWebDriver", f"--port={port}"]
    with running(command, port, home), httpx.Client(trust_env=False, timeout=SECONDS) as client:

        def post(path, body):
            answer = client.post(f"http://127.0.0.1:{port}/{path}", json=body)
            assert answer.is_success, (path, body, answer.text)
            return answer.json()["value"]

        session = post("session", {"capabilities": {"alwaysMatch": CAPABILITIES}})["sessionId"]
        yield Window(lambda name, **body: post(f"session/{session}/{PATHS[name].format(**body)}", body))


@contextmanager
def firefox(home):
    program = shutil.which("firefox-esr") or shutil.which("firefox")
    assert program, "This test needs Firefox on the PATH."
    port = free_port()
    # With no names to look up, Firefox cannot call its makers.
    (home / "user.js").write_text(f'user_pref("marionette.port", {port});\nuser_pref("network.dns.disabled", true);')
    with (
        running([program, "--headless", "--marionette", "--profile", home], port, home),
        socket.create_connection(("127.0.0.1", port), SECONDS) as connection,
        connection.makefile("rb") as incoming,
    ):

        def receive():
            length = b"".join(iter(lambda: incoming.read(1).strip(b":"), b""))
            return json.loads(incoming.read(int(length)))

        def send(name, **body):
            message = json.dumps([0, 0, f"WebDriver:{name}", body])
            connection.sendall(f"{len(message)}:{message}".encode())
            _, _, error, result = receive()
            assert not error, (name, body, error["message"])
            return result.get("value")

        receive()  # Its greeting.
        send("NewSession", **CAPABILITIES)
        yield Window(send)
