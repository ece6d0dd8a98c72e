from django.apps import AppConfig


class ClubsConfig(AppConfig):
    name = "clubs"

    def ready(self) -> None:
        from accounts import signals
        from clubs.selectors.tables import MembersOnly
        from clubs.services import accounts
        from games import policy

        policy.add_rule(MembersOnly())
        signals.account_closed.connect(accounts.leave_every_club)
        signals.account_merged.connect(accounts.bring_guest_along)
