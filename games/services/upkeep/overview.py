"""What operators see first, and how they search."""

from datetime import date, datetime, time, timedelta

from django.db.models import Count, Q, QuerySet
from django.utils import timezone

from accounts.searchable import name_holds
from accounts.selectors import accounts_known_as, as_id
from accounts.text import plain_code
from games.models import OPEN_STATUSES, FormerInviteCode, FormerSeat, Seat, Status, Table
from games.models.seat import NAMED_PERSON
from games.selectors.tables import stalled

DAYS_SHOWN = 14
MOST_FOUND = 500
_TABLES_SHOWN = 10


def open_counts() -> dict[str, int]:
    counted = dict(Table.objects.filter(status__in=OPEN_STATUSES).values_list("status").annotate(Count("status")))
    return {status: counted.get(status, 0) for status in OPEN_STATUSES}


def live_tables() -> QuerySet[Table]:
    return Table.objects.filter(status__in=OPEN_STATUSES).order_by("-created_at")[:_TABLES_SHOWN]


def stalled_tables(now: datetime) -> tuple[int, QuerySet[Table]]:
    tables = Table.objects.filter(stalled(now))
    return tables.count(), tables.order_by("updated_at")[:_TABLES_SHOWN]


def matches_per_day(now: datetime) -> list[tuple[date, int]]:
    now = timezone.localtime(now)
    today = datetime.combine(now.date(), time.min, now.tzinfo)
    days = [today - timedelta(days=back) for back in reversed(range(DAYS_SHOWN))]
    recent = Table.objects.filter(status=Status.FINISHED, finished_at__gte=days[0])
    counted = dict(recent.values_list("finished_at__date").annotate(matches=Count("*")))
    return [(day.date(), counted.get(day.date(), 0)) for day in days]


def seats_called(text: str) -> QuerySet[Seat]:
    """Those where a person went by a name of the seat's own."""
    return Seat.objects.filter(NAMED_PERSON, name_holds(text))


def search(tables: QuerySet[Table], text: str) -> QuerySet[Table]:
    """By id, invite code or name, or by a player or host as `accounts_known_as` finds them."""
    users = accounts_known_as(text)
    seats = [model.objects.filter(user__in=users).values("table_id") for model in (Seat, FormerSeat)]
    if given_id := as_id(text):
        ways = [Q(id=given_id), Q(host__in=users), Q(id__in=seats[0].union(seats[1], all=True))]
    else:
        code = plain_code(text)
        formerly = FormerInviteCode.objects.filter(code=code).values("table_id")
        by_seat = formerly.union(seats_called(text).values("table_id"), *seats, all=True)
        ways = [name_holds(text), Q(invite_code=code), Q(id__in=by_seat)]
    # Each way is searched once and by its own index. Joined by OR they would scan every table, twice a page.
    ids = tables.order_by("-created_at").values_list("id", flat=True)
    return tables.filter(id__in=[found for way in ways for found in ids.filter(way)[:MOST_FOUND]])
