from django.apps import AppConfig


class TournamentsConfig(AppConfig):
    name = "tournaments"

    def ready(self) -> None:
        from accounts.signals import account_merged
        from games import jobs, policy
        from tournaments.selectors.access import ReadersMayWatch
        from tournaments.services import entries, heats

        jobs.register(heats.run_tournaments, every=1)
        policy.add_rule(ReadersMayWatch())
        account_merged.connect(entries.bring_guest_along)
