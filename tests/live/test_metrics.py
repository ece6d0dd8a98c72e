from contextlib import ExitStack

import httpx
from prometheus_client.parser import text_string_to_metric_families

from rig.postgres import free_port
from rig.server import Server
from tests.support.client import at
from tests.support.remote import Remote, eventually


def total(server, name, **labels):
    families = text_string_to_metric_families(Remote(server).send("get", "/metrics").text)
    samples = [sample for family in families for sample in family.samples if sample.name == f"inbetween_{name}"]
    return sum(sample.value for sample in samples if labels.items() <= sample.labels.items())


def test_there_are_none_unless_they_are_turned_on(anyone):
    assert anyone.send("get", "/metrics").status_code == 404


def test_they_are_summed_over_workers_and_outlast_one(tmp_path, migrated_database):
    with (
        Server(tmp_path, migrated_database(tmp_path), workers=2, settings={"INBETWEEN_METRICS": "on"}) as server,
        ExitStack() as held,
    ):
        player = Remote.app(server, "--webhook", f"http://127.0.0.1:{free_port()}/").person("kite")
        table, workers = player.create(start=True), server.workers()
        for resting in workers:
            link = held.enter_context(httpx.Client(base_url=server.url, trust_env=False, timeout=30))
            # Only for as long as the other takes the connection, since a stopped worker may hold SQLite's lock.
            resting.suspend()
            link.get("/healthz")
            resting.resume()
            read = link.get(f"/api/v1/{at(table)}", headers={"Authorization": f"Bearer {player.token}"})
            held.enter_context(link.stream("GET", read.json()["stream_url"]))
        player.post("/nowhere/", {"name": "x" * 70_000}, expect="too_large")
        reads = {"method": "GET", "route": "api/v1/tables/<uuid:id>/"}
        assert (
            total(server, "requests_total", **reads, status="200")
            == total(server, "request_seconds_count", **reads)
            == 2
        )
        assert [total(server, name) for name in ("live_tables", "shed_requests_total")] == [1, 1]
        eventually(lambda: total(server, "open_streams") == 2)
        eventually(lambda: total(server, "webhook_backlog") == 2)
        workers[0].kill()
        eventually(lambda: total(server, "open_streams") == 1)
        assert total(server, "requests_total", **reads) == 2
