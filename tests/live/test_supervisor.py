import time

from rig.server import Server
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
