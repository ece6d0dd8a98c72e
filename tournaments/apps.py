from django.apps import AppConfig


class TournamentsConfig(AppConfig):
    name = "tournaments"
    viewer_permissions = ("view_tournament",)
    operator_permissions = ("rename_tournament", "run_tournament")

    def ready(self) -> None:
        from accounts.signals import account_merged
        from games import jobs, policy
        from inbetween_api.signals import database_restored
        from live import notices
        from tournaments.models import TournamentNotice
        from tournaments.selectors.access import ReadersMayWatch
        from tournaments.services import entries, heats, restoring

        notices.register_types(TournamentNotice)
        jobs.register(heats.run_tournaments, every=1)
        policy.add_rule(ReadersMayWatch())
        account_merged.connect(entries.bring_guest_along)
        database_restored.connect(restoring.halt_tournaments)
