from django.utils import timezone

from games.models import Status, Table
from inbetween_api.ops.metrics import Gauges


def of_tables() -> Gauges:
    now = timezone.now()
    overdue = Table.objects.filter(due_at__lte=now).order_by("due_at").values_list("due_at", flat=True).first()
    return {
        "inbetween_live_tables": ("Tables in play.", Table.objects.filter(status=Status.PLAYING).count()),
        "inbetween_clock_lateness_seconds": (
            "Age of the oldest missed deadline.",
            (now - (overdue or now)).total_seconds(),
        ),
    }
