from collections import defaultdict
from collections.abc import Mapping
from uuid import UUID

from live import notices
from tournaments.models import Entrant, Tournament, TournamentNotice


def tell(tournament: Tournament, kind: TournamentNotice, tables: Mapping[UUID, UUID | None]) -> None:
    """Send each entrant in `tables` a notice about that table. The device that they play on gets it too, once."""
    audiences: dict[UUID | None, set[UUID]] = defaultdict(set)
    entries = Entrant.objects.filter(tournament=tournament, user__in=tables, plays_on__isnull=False)
    for user_id, device_id in entries.values_list("user", "plays_on") if tables else ():
        if device_id not in tables or tables[device_id] != tables[user_id]:
            audiences[tables[user_id]].add(device_id)
    notices.send(kind, tournament.keeper, tables)
    for table_id, devices in audiences.items():
        notices.send(kind, tournament.keeper, dict.fromkeys(devices, table_id))
