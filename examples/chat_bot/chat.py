"""A stand-in for a chat service: channels and their messages, in a SQLite file. Run it to chat in a terminal.

The channel `@name` holds the private messages to that person.
"""

import argparse
import sqlite3
import sys
import threading
import time
from contextlib import closing
from pathlib import Path
from typing import Any, NamedTuple


class Message(NamedTuple):
    id: int
    channel: str
    author: str
    text: str


class Chat:
    def __init__(self, path: Path) -> None:
        self._path = path
        self._run("CREATE TABLE IF NOT EXISTS message (id INTEGER PRIMARY KEY, channel, author, text, nonce UNIQUE)")

    def post(self, channel: str, author: str, text: str, nonce: str | None = None) -> None:
        """As on real services, a message sent again with the same nonce appears once."""
        self._run("INSERT OR IGNORE INTO message VALUES (NULL, ?, ?, ?, ?)", channel, author, text, nonce)

    def messages(self, after: int = 0) -> list[Message]:
        rows = self._run("SELECT id, channel, author, text FROM message WHERE id > ? ORDER BY id", after)
        return [Message(*row) for row in rows]

    def _run(self, sql: str, *parameters: Any) -> list[Any]:
        with closing(sqlite3.connect(self._path, timeout=30)) as connection, connection:
            return connection.execute(sql, parameters).fetchall()


def _print_others(chat: Chat, channel: str, me: str) -> None:
    seen = 0
    while True:
        for message in chat.messages(seen):
            seen = message.id
            if message.channel in (channel, f"@{me}") and message.author != me:
                print(f"<{message.author}> {message.text}", flush=True)
        time.sleep(0.2)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("file", type=Path)
    parser.add_argument("name")
    parser.add_argument("--channel", default="cards")
    options = parser.parse_args()
    chat = Chat(options.file)
    threading.Thread(target=_print_others, args=(chat, options.channel, options.name), daemon=True).start()
    for line in sys.stdin:
        chat.post(options.channel, options.name, line.strip())


if __name__ == "__main__":
    main()
