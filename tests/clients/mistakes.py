"""Each line that ends in `wrong` must fail mypy, and no other may. mistakes.js is the same for TypeScript."""

from typing import assert_type

from inbetween_client import InBetween, InBetweenError, schema


async def play(client: InBetween, error: InBetweenError) -> None:
    table = await client.create_table(start=True, rules={"seats": 3}, key="k")
    await client.create_table(start="banana")  # wrong
    await client.create_table(rules={"seets": 3})  # wrong
    await client.create_club("Kites", time_zone="Asia/Kathmandu")
    await client.create_tournament("Cup", heats="three")  # wrong
    assert_type(table.state["legal"], schema.Legal)
    print(table.state["leegal"])  # wrong
    await table.move("bet", amount=5, direction="higher")
    await table.move("deal" if "deal" in table.state["legal"] else "pass")
    await table.move("bett", amount=5)  # wrong
    await table.move("bet", amout=5)  # wrong
    await table.move("bet", amount="five")  # wrong
    await table.move("bet")  # wrong
    await table.move("pass", amount=5)  # wrong
    await table.move("call_ace", ace="middle")  # wrong
    print(error.code == "stale_turn", error.code == "unreachable", str(error.code) == "a_sites_own")
    print(error.code == "stale_trun")  # wrong
    assert_type((await client.result("id"))["seats"][0]["net"], int)
    assert_type((await client.review("id"))["results"][0]["given_up"], float)
    assert_type((await client.progress(preset=["dashain"]))["habits"], list[schema.Habit])
    await client.progress(verdict="blunder")  # wrong
    async for turn in client.turns(verdict="blunder"):
        print(turn["tabel"])  # wrong
    async for notice in client.notices():
        print(notice["type"] == "my_turn")  # wrong
    table.on_event(lambda event: event["type"] == "turn_settled" and event["data"]["turn"]["net"])
