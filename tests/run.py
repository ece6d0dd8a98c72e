"""Runs pytest on SQLite, then on a throwaway PostgreSQL cluster, and says which ran."""

import os
import subprocess
import sys

from rig.postgres import find_programs, throwaway_cluster


def run_on(name, database_url, arguments):
    print(f"\n== Tests on {name} ==", flush=True)
    environment = os.environ | {"DATABASE_URL": database_url, "DJANGO_SETTINGS_MODULE": "tests.settings"}
    return subprocess.run([sys.executable, "-m", "pytest", *arguments], env=environment, check=False).returncode


def main(arguments):
    needs_both = "--require-postgres" in arguments
    arguments = [argument for argument in arguments if argument != "--require-postgres"]
    statuses = {"SQLite": run_on("SQLite", "", arguments)}
    if find_programs():
        with throwaway_cluster() as cluster:
            statuses["PostgreSQL"] = run_on("PostgreSQL", cluster.create_database("inbetween"), arguments)
    print()
    for name, status in statuses.items():
        print(f"{name}: {'FAILED' if status else 'passed'}")
    if "PostgreSQL" not in statuses:
        print("PostgreSQL: NOT RUN, because its server programs (initdb, pg_ctl) are not installed")
    return max(statuses.values()) or int(needs_both and len(statuses) < 2)


if __name__ == "__main__":
    sys.exit(main(sys.argv[1:]))
