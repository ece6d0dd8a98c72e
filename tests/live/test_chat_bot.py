"""The example bot, as a process of its own against a real server."""

import os
import re
import subprocess
import sys
from contextlib import contextmanager

from examples.chat_bot.chat import Chat
from rig.server import ROOT, Server
from tests.support.client import at
from tests.support.remote import Remote, eventually

PROMPT = re.compile(r"@(\w+), turn (\d+):.* Say (.*?)(?: or |$)")


@contextmanager
def running_bot(app, chat_file):
    command = [sys.executable, "-m", "examples.chat_bot", chat_file, "--server", app.server.url]
    with subprocess.Popen(command, cwd=ROOT, env=os.environ | {"APP_KEY": app.token}) as process:
        try:
            yield
        finally:
            process.kill()


def said(chat, after=0):
    return [message.text for message in chat.messages(after) if message.author == "dealer"]


def answer_prompts(chat, answered, *, until):
    """People take the least of the first thing that they are offered."""

    def answer():
        for message in chat.messages():
            if (prompt := PROMPT.match(message.text)) and message.id not in answered:
                answered[message.id] = int(prompt[2])
                chat.post("cards", prompt[1], re.sub(r"\.\.\d+|/\w+", "", prompt[3]))
        return until()

    eventually(answer, 90)


def test_the_bot_deals_a_match_through_its_own_restart_and_the_servers(tmp_path, migrated_database):
    chat, memory, answered = Chat(chat_file := tmp_path / "chat.sqlite3"), tmp_path / "chat.memory", {}
    with Server(tmp_path, migrated_database(tmp_path)) as server:
        app = Remote.app(server)
        with running_bot(app, chat_file):
            for author, text in (("Maya", "!new"), ("Ravi", "!JOIN"), ("Ravi", "!start")):
                chat.post("cards", author, text)
            eventually(lambda: "@Ravi: Only the table's host may do that." in said(chat))
            early_memory = memory.read_bytes()
            for text in ("!web", "!start"):
                chat.post("cards", "Maya", text)
            answer_prompts(chat, answered, until=lambda: len(answered) >= 2)
        # As if it had been killed after each of those steps, but before noting it.
        memory.write_bytes(early_memory)
        with running_bot(app, chat_file):
            server.kill()
            server.start()
            answer_prompts(chat, answered, until=lambda: said(chat)[-1].startswith("The match is over"))
        notices, maya = app.everything("notices/"), app.person("Maya")
        [table] = maya.everything("tables/?mine=true")
        [link] = [message for message in chat.messages() if "/#/link/" in message.text]
        signed_in = Remote(server).post("auth/redeem/", {"code": link.text.split("/")[-2]})
        decided = [turn["number"] for turn in maya.everything(at(table, "turns")) if turn["seat"] < 2 and turn["bet"]]
    assert list(answered.values()) == decided == [notice["turn"] for notice in notices if notice["type"] == "your_turn"]
    assert sum(text.startswith(("The match is over", "@Ravi:", "@Maya:")) for text in said(chat)) == 3
    assert (link.channel, signed_in["user"]) == ("@Maya", maya.user)
