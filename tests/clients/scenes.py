"""What test_clients.py has the Python client do. scenes.js does the same, and both report in lines of JSON."""

import asyncio
import json
import os
import sys
from contextlib import aclosing, suppress

from inbetween_client import InBetween, InBetweenError

SCENE, URL, *ARGUMENTS = sys.argv[1:]


def report(**news):
    print(json.dumps(news), flush=True)


async def until(table, condition):
    async for state in table.changes():
        if condition(state):
            return


async def pass_throughout(table):
    async for state in table.my_turns():
        await table.move("deal" if "deal" in state["legal"] else "pass")


async def evening(maya):
    """Two people play a match and its rematch."""
    async with InBetween(URL) as ravi:
        await maya.guest("Maya")
        await ravi.guest("रवि")
        hers = await maya.create_table(rules={"seats": 3, "rounds": 5}, auto_deal=True)
        his = await ravi.join(hers.state["invite_code"], follow_rematches=True)
        heard = []
        hers.on_event(lambda event: heard.append(event["seq"]))

        async def play(table):
            async for state in table.my_turns():
                answer = await table.move("bet", amount=1)
                assert table.state["version"] >= answer["table"]["version"]
                report(bet=[state["id"], state["turn"]["number"]])

        for is_rematch in (False, True):
            if is_rematch:
                await hers.rematch()
                await until(his, lambda state: state["id"] == hers.state["id"])
                await his.rematch()
            heard.clear()
            await hers.send("POST", "start/")
            await asyncio.gather(play(hers), play(his))
            while hers.state["version"] not in heard:
                await asyncio.sleep(0.05)
            report(states={maya.token: hers.state, ravi.token: his.state}, heard=heard)


async def festival(maya):
    """Two members of a club play a tournament of two heats, which a third enters and withdraws from."""
    async with InBetween(URL) as ravi, InBetween(URL) as sita:
        for client, name in ((maya, "Maya"), (ravi, "Ravi"), (sita, "Sita")):
            await client.guest(name)
        club = await maya.create_club("Kites", rules={"seats": 3, "rounds": 1})
        cup = await maya.create_tournament("Cup", club=club.state["id"], heats=2, break_seconds=None)
        for client in (ravi, sita):
            await client.join_club(club.state["invite_code"])
        his, hers = [await client.tournament(cup.state["id"]) for client in (ravi, sita)]
        for each in (cup, his, hers):
            await each.enter()
        await hers.withdraw()

        async def play(tournament):
            played = []
            async for table in tournament.my_tables():
                await pass_throughout(table)
                played.append(table.state["id"])
                # A quick match can end before `state` shows that its heat began.
                while tournament is cup and cup.state["heat"] < 2:
                    await (cup.next_heat() if cup.state["can"]["next_heat"] else cup.refresh())
            return played

        *tables, _ = await asyncio.gather(play(cup), play(his), cup.start())
        spare = await maya.create_tournament("Spare", club=club.state["id"])
        await spare.cancel()
        table = await (await ravi.club(club.state["id"])).create_table(name="Porch")
        report(
            tables=tables,
            statuses=[his.state["status"], hers.state["my_status"], spare.state["status"]],
            standings=[row async for row in cup.standings()],
            clubs=[each.state["name"] async for each in sita.clubs()],
            members=[member["name"] async for member in club.members()],
            matches=[match["id"] async for match in club.matches()],
            leaders=[row["name"] async for row in club.leaderboard(period="day")],
            rounds=table.state["rules"]["rounds"],
        )


async def family(maya):
    """A member with no device is entered on the organiser's, and then claims her card."""
    await maya.guest("Maya")
    club = await maya.create_club("Kites")
    aama = (await club.add_member("Ama"))["user_id"]
    await club.change_member(aama, name="Aama")
    cup = await maya.create_tournament("Cup", club=club.state["id"])
    await cup.enter_member(aama, plays_on=maya.user["id"])
    await cup.change_entry(aama, status="absent")
    async with InBetween(URL) as phone:
        await phone.guest()
        hers = await phone.claim_card((await club.create_card(aama))["code"])
        report(
            shared=[[entry["name"], entry["status"]] for entry in cup.state["shared_entries"]],
            members=[member["name"] async for member in hers.members()],
            matches=[match async for match in hers.matches(since="2026-10-01")],
        )


async def mending(maya):
    """An organiser pauses, changes, resumes and replays, and ends it in mid-heat."""
    await maya.guest("Maya")
    cup = await maya.create_tournament("Cup")
    async with InBetween(URL) as ravi:
        await ravi.guest()
        for each in (cup, await ravi.tournament(cup.state["id"])):
            await each.enter()
    await cup.start()
    await cup.pause()
    await cup.change(heats=5)
    paused = cup.state["paused"]
    await cup.resume()
    await cup.replay(cup.state["my_table"], "Disputed")
    situation = cup.state["my_situation"]
    await cup.end(void_heat=True)
    report(paused=paused, situation=situation, state=cup.state)


async def enter_and_play(client, tournament_id):
    await client.guest()
    tournament = await client.tournament(tournament_id)
    await tournament.enter()
    async for table in tournament.my_tables():
        await pass_throughout(table)
    report(rank=tournament.state["my_standing"]["rank"], leaders=len(tournament.state["leaders"]))


async def first_heat(client, tournament_id):
    async with aclosing((await client.tournament(tournament_id)).my_tables()) as tables:
        report(table=(await anext(tables)).state["id"])


async def call(client, method, path, body="null", key=None):
    report(answer=await client.request(method, path, json.loads(body), key=key))


async def listing(client, path):
    report(items=[item async for item in client.list(path)])


async def watch(client, table_id):
    table = await client.table(table_id)
    table.on_event(lambda event: report(event=event["type"]))
    async for state in table.changes():
        report(state=state, connection=table.connection, restarts=table.restarts)


async def deal_and_watch(client, table_id):
    table = await client.table(table_id)
    await table.move("deal")
    async for _ in table.changes():
        report(connection=table.connection, restarts=table.restarts)


async def move(client, table_id, action, key=None):
    table = await client.table(table_id)
    with suppress(InBetweenError):
        await table.move(action, key=key)
        report(moved=True)
    report(state=table.state)


async def rematch(client, table_id):
    """Follows a rematch that others have started, and confirms the seat in it."""
    table = await client.table(table_id, follow_rematches=True)
    await until(table, lambda state: state["id"] != table_id)
    await table.rematch()
    table.close()
    closed = await client.table(table_id)
    asking = asyncio.ensure_future(closed.rematch())
    closed.close()
    await asking
    report(states=[table.state, closed.state], connection=closed.connection)


async def app(client, after):
    async with await client.person("chat:1", "Kite") as person:
        table = await person.create_table(start=True, key="message 1")
    async for notice in client.notices(int(after)):
        if notice["type"] == "your_turn" and notice["table"] == table.state["id"]:
            report(notice=notice, name=person.user["name"])
            await client.close()


async def history(client):
    await client.guest()
    table = await client.create_table(start=True, rules={"rounds": 2})
    await pass_throughout(table)
    filters, table_id = {"preset": ["dashain", "red_dog"]}, table.state["id"]
    report(
        token=client.token,
        result=await client.result(table_id),
        review=await client.review(table_id),
        matches=[each async for each in client.matches(**filters)],
        turns=[each async for each in client.turns(page_size=1)],
        ledger=[each async for each in client.ledger()],
        progress=await client.progress(**filters),
    )


async def sign(client, action):
    try:
        await (client.guest() if action == "in" else client.logout())
    finally:
        report(token=client.token)


async def hear(client):
    async for notice in client.notices(on_connection=lambda connection: report(connection=connection)):
        report(notice=notice)


async def watch_tournament(client, tournament_id):
    async for state in (await client.tournament(tournament_id)).changes():
        report(state=state)


async def rename_during_a_read(client, tournament_id):
    cup = await client.tournament(tournament_id)
    for call in asyncio.as_completed([cup.refresh(), cup.change(name="New")]):
        await call
        report(state=cup.state)


async def watch_during_a_read(client, tournament_id):
    cup = await client.tournament(tournament_id)
    reading = asyncio.create_task(cup.refresh())
    reading.add_done_callback(lambda _: report(state=cup.state, is_read=True))
    async for state in cup.changes():
        report(state=state)


async def change_account(client, username, table_id):
    is_listening = asyncio.Event()

    async def listen():
        async for notice in client.notices(on_connection=lambda _: is_listening.set()):
            report(notice=notice)

    async with asyncio.TaskGroup() as group:
        table = await client.table(table_id)
        group.create_task(listen())
        await is_listening.wait()
        await client.login(username, "three lamps and a kite")
        async for state in table.changes():
            report(seats=state["my_seats"])


async def accounts(client, username):
    await client.guest()
    await client.register(username, "three lamps and a kite")
    async with InBetween(URL) as phone:
        await phone.redeem((await client.request("POST", "auth/login-link/"))["code"])
        await client.logout()
        signed_out = client.token is None
        await client.login(username, "three lamps and a kite")
        report(same=phone.user == client.user, signed_out=signed_out)


async def main():
    token, seconds, *arguments = ARGUMENTS
    async with InBetween(URL, token=token, retry_seconds=float(seconds), language=os.getenv("SPEAKS")) as client:
        try:
            await globals()[SCENE](client, *arguments)
        except InBetweenError as error:
            report(code=error.code, status=error.status, detail=error.detail, errors=error.errors)


asyncio.run(main())
