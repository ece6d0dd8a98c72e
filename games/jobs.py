"""Background jobs, which `clock` and every worker of `serve` run."""

from collections.abc import Callable

registered: dict[Callable[[], object], float] = {}


def register(job: Callable[[], object], *, every: float) -> None:
    """Call `job` on a thread of its own, with `every` seconds between calls, or at once again if it returns True.

    Several processes may run it at the same moment, so it must lock the rows that it works on.
    """
    registered[job] = every
