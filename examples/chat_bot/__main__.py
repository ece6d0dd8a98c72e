"""Deals In Between in a stand-in chat. The app's key is read from APP_KEY."""

import argparse
import asyncio
import math
import os
import sys
from contextlib import suppress
from pathlib import Path

from inbetween_client import InBetween, InBetweenError

from examples.chat_bot.bot import Bot
from examples.chat_bot.chat import Chat

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("chat", type=Path, help="the chat's file; the bot's memory is kept beside it")
parser.add_argument("--server", default="http://127.0.0.1:8000")
options = parser.parse_args()
if not (key := os.environ.get("APP_KEY", "").strip()):
    parser.error("set APP_KEY to the key that `manage.py create_app` printed")


async def deal() -> None:
    # It waits out any outage, so that no message is skipped.
    async with InBetween(options.server, token=key, retry_seconds=math.inf) as app:
        bot = Bot(app, Chat(options.chat), options.chat.with_suffix(".memory"))
        notices = app.notices(bot.memory.last_notice)
        while True:
            # One step at a time: the chat is read while the next notice is awaited.
            notice = asyncio.ensure_future(anext(notices))
            while not notice.done():
                await bot.read_chat()
                await asyncio.wait([notice], timeout=0.1)
            await bot.hear(notice.result())


try:
    with suppress(KeyboardInterrupt):
        asyncio.run(deal())
except InBetweenError as refusal:
    sys.exit(refusal.detail)
