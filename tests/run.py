"""Runs the ordinary tests on SQLite, in parallel. Any other argument goes to pytest: -n0 runs them in one process."""

import argparse
import os
import subprocess
import sys
from contextlib import ExitStack

from inbetween_api.ops.machine import usable_cores
from rig.postgres import throwaway_cluster

# One more than the cores, since many tests wait on a server.
WORKERS = min(usable_cores() + 1, 8)
# No test crashes this cluster, and every worker's servers share it.
QUICK_AND_ROOMY = {"fsync": "off", "full_page_writes": "off", "max_connections": str(100 * WORKERS)}


def run_on(name, database_url, *arguments):
    """A failure ends the whole run, so that the last lines are always the ones that matter."""
    print(f"== Tests on {name} ==", flush=True)
    environment = os.environ | {"DATABASE_URL": database_url, "DJANGO_SETTINGS_MODULE": "tests.settings"}
    # Or every server that a test starts would compile the project again.
    environment.pop("PYTHONDONTWRITEBYTECODE", None)
    command = [sys.executable, "-m", "pytest", f"-n{WORKERS}", *arguments]
    if status := subprocess.run(command, env=environment, check=False).returncode:
        sys.exit(status)


def main():
    parser = argparse.ArgumentParser("scripts/test", description=__doc__, allow_abbrev=False)
    choice = parser.add_mutually_exclusive_group()
    choice.add_argument("--postgres", action="store_true", help="on a throwaway PostgreSQL cluster instead")
    choice.add_argument("--require-postgres", action="store_true", help="on both databases")
    choice.add_argument("--all", action="store_true", help="on both databases, and the outside tests too")
    options, arguments = parser.parse_known_args()
    with ExitStack() as stack:
        # Started first, so that a machine without PostgreSQL fails at once.
        cluster = any(vars(options).values()) and stack.enter_context(throwaway_cluster(**QUICK_AND_ROOMY))
        if not options.postgres:
            run_on("SQLite", "", *["-m", ""] * options.all, *arguments)
        if cluster:
            not_yet_run = [] if options.postgres else ["-m", "database and not outside"]
            run_on("PostgreSQL", cluster.create_database("inbetween"), *not_yet_run, *arguments)


if __name__ == "__main__":
    main()
