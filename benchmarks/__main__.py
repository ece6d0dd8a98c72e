"""Runs the benchmarks named, or all of them, on loopback, each with a PostgreSQL cluster of its own."""

import argparse
import os
import platform
import resource

from benchmarks import apps, clock, decisions, growth, hall, history, ranks, strain, streams, throughput

BENCHMARKS = {
    "peer": throughput.against_the_peer,
    "sqlite": throughput.on_sqlite,
    "streams": streams.many_streams,
    "app": apps.one_large_app,
    "clock": clock.lateness,
    "long-match": growth.long_match,
    "large-database": growth.large_database,
    "history": history.long_history,
    "ranks": ranks.many_accounts,
    "strain": strain.under_strain,
    "hall": hall.a_thousand_phones,
    "hall-sizes": hall.other_sizes,
    "decisions": decisions.expert_decisions,
}

parser = argparse.ArgumentParser(description=__doc__)
parser.add_argument("names", nargs="*", metavar="name", help=", ".join(BENCHMARKS))
names = parser.parse_args().names or list(BENCHMARKS)
if unknown := set(names) - BENCHMARKS.keys():
    parser.error(f"there is no benchmark called {min(unknown)}")
_, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 32_768), most_files))
print(f"{os.cpu_count()} cores, {platform.machine()}, Python {platform.python_version()}")
for name in names:
    print(f"\n== {name} ==", flush=True)
    BENCHMARKS[name]()
