from datetime import datetime
from uuid import UUID

from games.models import ClockState
from games.services import deadlines


def tick_with_no_outage(moment):
    """One tick of a clock that has been running all along."""
    long_ago = moment.replace(year=2000)
    ClockState.objects.update_or_create(
        id=1, defaults={"beat_at": moment, "resumed_at": long_ago, "cleaned_at": moment}
    )
    return deadlines.tick(moment)


def run_out_the_clock(table):
    if table["turn"] and table["turn"]["deadline"]:
        tick_with_no_outage(datetime.fromisoformat(table["turn"]["deadline"]))


def run_out_only_its_clock(table):
    """The deadlines of other tables may be earlier, and are left alone."""
    deadlines._handle(UUID(table["id"]), datetime.fromisoformat(table["turn"]["deadline"]))
