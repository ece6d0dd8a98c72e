from datetime import datetime

from games.models import Delivery, Status, Table


def site_gauges(now: datetime) -> dict[str, tuple[str, float]]:
    """Read from the database, so that they also show a clock or a sender that is not running at all."""
    overdue = Table.objects.filter(due_at__lte=now).order_by("due_at").values_list("due_at", flat=True).first()
    return {
        "inbetween_live_tables": ("Tables in play.", Table.objects.filter(status=Status.PLAYING).count()),
        "inbetween_clock_lateness_seconds": (
            "Age of the oldest missed deadline.",
            (now - (overdue or now)).total_seconds(),
        ),
        "inbetween_webhook_backlog": (
            "Notices yet to be taken.",
            Delivery.objects.filter(due_at__isnull=False).count(),
        ),
    }
