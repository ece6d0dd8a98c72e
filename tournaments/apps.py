from django.apps import AppConfig


class TournamentsConfig(AppConfig):
    name = "tournaments"
    viewer_permissions = ("view_tournament",)
    operator_permissions = ("rename_tournament", "run_tournament")

    def ready(self) -> None:
        from accounts import signals
        from clubs.signals import card_claimed, code_replaced, member_left, members_changed, removed_by_erasing
        from games import jobs, policy
        from games.signals import cleaning_up, match_voided
        from inbetween_api.signals import database_restored
        from live import notices
        from tournaments.models import TournamentNotice
        from tournaments.selectors.access import ReadersMayWatch
        from tournaments.services import accounts, entries, restoring, running, versions

        notices.register_types(TournamentNotice)
        jobs.register(running.run_tournaments, every=1)
        policy.add_rule(ReadersMayWatch())
        signals.account_merged.connect(accounts.bring_guest_along)
        signals.account_erased.connect(accounts.wipe_names)
        card_claimed.connect(accounts.give_place)
        member_left.connect(accounts.take_device_away)
        removed_by_erasing.connect(accounts.record_removal)
        code_replaced.connect(entries.shut_out_watchers)
        # An account's listing also changes when it is closed or reopened.
        for signal in (
            signals.account_renamed,
            signals.account_merged,
            signals.account_listing_changed,
            signals.account_erased,
        ):
            signal.connect(versions.after_an_account_changes)
        cleaning_up.connect(running.clean_up)
        match_voided.connect(versions.after_a_void)
        members_changed.connect(versions.after_a_club_changes)
        code_replaced.connect(versions.after_a_club_changes)
        database_restored.connect(restoring.halt_tournaments)
