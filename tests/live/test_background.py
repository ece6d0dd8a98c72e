import asyncio

from inbetween_api.serving import background


def test_a_job_that_dies_is_logged_and_restarted_and_the_others_go_on(monkeypatch, caplog):
    monkeypatch.setattr(background, "RESTART_SECONDS", 0)
    starts = []

    async def main():
        recovered = asyncio.Event()

        async def fragile():
            starts.append("fragile")
            if starts.count("fragile") < 3:
                raise RuntimeError("oh")
            recovered.set()

        async def steady():
            starts.append("steady")
            await asyncio.Event().wait()

        async with background.running(fragile, steady):
            await asyncio.wait_for(recovered.wait(), 20)

    asyncio.run(main())
    assert starts == ["fragile", "steady", "fragile", "fragile"]
    assert [(record.levelname, record.exc_info[0]) for record in caplog.records] == [("ERROR", RuntimeError)] * 2
    assert "fragile died" in caplog.text
