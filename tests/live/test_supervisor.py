import os
import time

import pytest

from rig.server import MANAGE, Server
from tests.support.remote import eventually


def test_a_worker_that_dies_while_its_health_is_being_checked_is_replaced(tmp_path, migrated_database):
    with Server(tmp_path, migrated_database(tmp_path), workers=2) as server:
        frozen = server.workers()[0]
        frozen.suspend()
        # The supervisor asks twice a second, and so is now waiting for its answer.
        time.sleep(1.5)
        frozen.kill()
        # Sooner than the health check would give up by itself.
        assert eventually(lambda: len(set(server.workers()) - {frozen}) == 2, seconds=15)


@pytest.mark.skipif(not hasattr(os, "sched_getaffinity") or len(os.sched_getaffinity(0)) < 2, reason="needs two cores")
@pytest.mark.parametrize("workers", [2, 3])
def test_workers_keep_to_their_own_cores_only_if_there_is_one_for_each(tmp_path, migrated_database, workers):
    cores = sorted(os.sched_getaffinity(0))[:2]
    expected = [[core] for core in cores] if workers == 2 else [cores] * 3

    def cores_in_use():
        return sorted(worker.cpu_affinity() for worker in server.workers())

    with Server(
        tmp_path,
        migrated_database(tmp_path),
        workers=workers,
        program=["taskset", "-c", f"{cores[0]},{cores[1]}", *MANAGE],
    ) as server:
        assert cores_in_use() == expected
        (killed := server.workers()[0]).kill()
        assert eventually(lambda: killed not in server.workers() and cores_in_use() == expected, seconds=15)
