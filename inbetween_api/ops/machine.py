"""What this machine offers a server."""

import math
import os
import socket
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

_CGROUP = Path("/sys/fs/cgroup")
_QUOTA_FILES = (("cpu.max",), ("cpu/cpu.cfs_quota_us", "cpu/cpu.cfs_period_us"))
_CONTAINER_VARIABLES = ("container", "KUBERNETES_SERVICE_HOST")
_CONTAINER_FILES = ("/.dockerenv", "/run/.containerenv")
# Reserved for documentation. Asking for the route to it sends nothing.
_SOMEWHERE_ELSE = ("192.0.2.1", 9)


def usable_cores(cgroup: Path = _CGROUP) -> int:
    """A container sees all its host's cores, however few it may use."""
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
    for names in _QUOTA_FILES:
        # No limit is written as "max" or -1.
        with suppress(OSError, ValueError):
            quota, period = map(int, " ".join((cgroup / name).read_text() for name in names).split())
            cores = min(cores, math.ceil(quota / period)) if quota > 0 else cores
    return cores


def give_each_a_core(process_ids: Sequence[int]) -> None:
    """If there is one process for each core, keep each on its own. Threads that start later follow it.

    A process runs one Python thread at a time, and passing that turn between cores costs more than it gains.
    """
    cores = sorted(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else []
    if len(cores) == len(process_ids):
        for process_id, core in zip(process_ids, cores, strict=True):
            with suppress(OSError):
                os.sched_setaffinity(process_id, {core})


def is_a_container() -> bool:
    return any(map(os.environ.get, _CONTAINER_VARIABLES)) or any(Path(each).exists() for each in _CONTAINER_FILES)


def network_address() -> str | None:
    """This machine's address as other devices on its network see it. A container cannot know that."""
    if is_a_container():
        return None
    with suppress(OSError), socket.socket(socket.AF_INET, socket.SOCK_DGRAM) as probe:
        probe.connect(_SOMEWHERE_ELSE)
        return str(probe.getsockname()[0])
    return None
