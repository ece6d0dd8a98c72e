"""One Chromium page, driven by its own protocol. Playwright keeps its pages focused, and those are never frozen."""

import json
import shutil
import subprocess
from contextlib import contextmanager


class Page:
    def __init__(self, chromium):
        self._chromium, self._session, self._unread = chromium, {}, b""
        target = self.send("Target.createTarget", url="about:blank")
        self._session = self.send("Target.attachToTarget", flatten=True, **target)
        self.send("Page.enable")

    def send(self, method, **params):
        self._chromium.stdin.write(json.dumps({"id": 1, "method": method, "params": params, **self._session}).encode())
        self._chromium.stdin.write(b"\0")
        while "id" not in (message := self._receive()):
            pass
        assert "result" in message, message
        return message["result"]

    def _receive(self):
        while b"\0" not in self._unread:
            piece = self._chromium.stdout.read(65536)
            assert piece, "Chromium has gone."
            self._unread += piece
        message, _, self._unread = self._unread.partition(b"\0")
        return json.loads(message)

    def evaluate(self, expression):
        return self.send("Runtime.evaluate", expression=expression, returnByValue=True)["result"].get("value")

    def text_of(self, selector):
        return self.evaluate(f"document.querySelector({json.dumps(selector)})?.innerText") or ""


@contextmanager
def chromium_page(folder, *options):
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    command = [program, "--headless", "--no-sandbox", "--remote-debugging-pipe", f"--user-data-dir={folder}", *options]
    # The protocol's pipes must be descriptors 3 and 4.
    with_pipes = ["sh", "-c", 'exec "$@" 3<&0 4>&1 </dev/null >/dev/null 2>&1', "sh", *command]
    with subprocess.Popen(with_pipes, stdin=subprocess.PIPE, stdout=subprocess.PIPE, bufsize=0) as chromium:
        try:
            yield Page(chromium)
        finally:
            chromium.terminate()
