"""One table for each channel. It may be killed at any moment, and then repeats at most one step, harmlessly:
a write's Idempotency-Key and a reply's nonce both come from the message or notice that caused them.
"""

import json
from contextlib import suppress
from dataclasses import asdict, dataclass, field
from pathlib import Path

from inbetween_client import InBetween, InBetweenError, Json, schema

from examples.chat_bot import wording
from examples.chat_bot.chat import Chat, Message

NAME = "dealer"
_MOST_NAME_LENGTH = 40


@dataclass
class Memory:
    last_message: int = 0
    last_notice: int = 0
    tables: dict[str, Json] = field(default_factory=dict)
    """For each channel, its table's `id` and `invite_code`."""


class Bot:
    def __init__(self, app: InBetween, chat: Chat, memory_file: Path) -> None:
        self._app, self._chat, self._memory_file = app, chat, memory_file
        self.memory = Memory(**json.loads(memory_file.read_bytes())) if memory_file.exists() else Memory()

    async def read_chat(self) -> None:
        for message in self._chat.messages(self.memory.last_message):
            if message.author != NAME and message.text.startswith("!"):
                try:
                    reply = await self._obey(message)
                except InBetweenError as refusal:
                    reply = f"@{message.author}: {refusal}"
                if reply:
                    self._chat.post(message.channel, NAME, reply, f"message {message.id}")
            self.memory.last_message = message.id
            self._save()

    async def hear(self, notice: schema.Notice) -> None:
        for channel, table in self.memory.tables.items():
            if table["id"] == notice["table"]:
                # By now the person may have lost their seat, or their account.
                with suppress(InBetweenError):
                    await self._pass_on(notice, channel)
        self.memory.last_notice = notice["id"]
        self._save()

    async def _pass_on(self, notice: schema.Notice, channel: str) -> None:
        """A notice may be old, so the table is read to see whether it still holds."""
        person = await self._person(notice["external_id"] or "")
        table = await person.request("GET", f"tables/{notice['table']}/")
        if notice["type"] == "your_turn" and table["legal"] and table["turn"]["number"] == notice["turn"]:
            self._chat.post(channel, NAME, wording.prompt(table), f"notice {notice['id']}")
        elif notice["type"] == "match_ended":
            self._chat.post(channel, NAME, wording.result(table), f"end of {table['id']}")

    async def _obey(self, message: Message) -> str:
        command, *words = message.text[1:].lower().split() or [""]

        async def send(path: str, body: Json | None = None) -> Json:
            person = await self._person(message.author)
            return dict(await person.request("POST", path, body, key=f"message {message.id}"))

        if command == "new":
            table = await send("tables/", {"preset": "".join(words), "auto_deal": True})
            self.memory.tables[message.channel] = {"id": table["id"], "invite_code": table["invite_code"]}
            return f"{message.author} has opened a table of {table['name']}. Say !join to sit down."
        if (known := self.memory.tables.get(message.channel)) is None:
            return wording.HELP
        at_table = f"tables/{known['id']}/"
        if command == "join":
            await send(f"invites/{known['invite_code']}/join/")
            return f"{message.author} has sat down."
        if command == "table":
            table = await send(f"invites/{known['invite_code']}/watch/")
            return wording.prompt(table) if table["legal"] else f"The table is {table['status']}."
        if command == "web":
            link = await send("auth/login-link/", {"table": known["id"]})
            # Whoever opens the link is signed in as this person, so it must not go to the channel.
            self._chat.post(f"@{message.author}", NAME, f"Play in a browser: {link['url']}", f"link {message.id}")
            return f"@{message.author}: I have sent you a private message."
        if command not in ("start", *wording.MOVES):
            return wording.HELP
        answer = await send(f"{at_table}{command.replace('_', '-')}/", wording.move_body(command, words))
        lines = wording.settled_turns(answer)
        # A notice comes once a turn, so the next decision of the same turn is offered here.
        is_same_turn = command != "start" and not lines
        return wording.prompt(answer["table"]) if is_same_turn else "\n".join(lines)

    async def _person(self, name: str) -> InBetween:
        return await self._app.person(name, name[:_MOST_NAME_LENGTH])

    def _save(self) -> None:
        draft = self._memory_file.with_suffix(".new")
        draft.write_text(json.dumps(asdict(self.memory)))
        draft.replace(self._memory_file)
