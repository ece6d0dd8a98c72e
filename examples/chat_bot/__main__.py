"""Deals In Between in a stand-in chat. The app's key is read from APP_KEY."""

import argparse
import os
import sys
import threading
from contextlib import suppress
from pathlib import Path
from queue import Empty, Queue

from examples.chat_bot.api import Api, Json, RefusedError
from examples.chat_bot.bot import Bot
from examples.chat_bot.chat import Chat

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("chat", type=Path, help="the chat's file; the bot's memory is kept beside it")
parser.add_argument("--server", default="http://127.0.0.1:8000")
options = parser.parse_args()
if not (key := os.environ.get("APP_KEY", "").strip()):
    parser.error("set APP_KEY to the key that `manage.py create_app` printed")

api = Api(options.server, key)
bot = Bot(api, Chat(options.chat), options.chat.with_suffix(".memory"))
notices: Queue[Json] = Queue()


def listen() -> None:
    try:
        for notice in api.notices(bot.memory.last_notice):
            notices.put(notice)
    except RefusedError as refusal:
        print(refusal, file=sys.stderr)


listener = threading.Thread(target=listen, daemon=True)
listener.start()
while listener.is_alive():
    bot.read_chat()
    with suppress(Empty):
        bot.hear(notices.get(timeout=0.1))
sys.exit(1)
