from django.apps import AppConfig


class ClubsConfig(AppConfig):
    name = "clubs"
    viewer_permissions = ("view_club",)
    operator_permissions = ("rename_club", "replace_code_of_club", "change_owner_of_club", "remove_member_from_club")

    def ready(self) -> None:
        from accounts import signals
        from clubs.models import ClubNotice
        from clubs.selectors.tables import MembersOnly, at_its_tables
        from clubs.services import accounts, names, tables
        from games import policy
        from games.selectors import filters
        from games.signals import match_started
        from live import notices

        notices.register_types(ClubNotice)
        policy.add_rule(MembersOnly())
        filters.of_apps["club"] = at_its_tables
        match_started.connect(tables.note_other_rules)
        signals.account_closed.connect(accounts.leave_every_club)
        signals.account_merged.connect(accounts.bring_guest_along)
        signals.account_merged.connect(names.bring_guest_along)
        signals.account_renamed.connect(names.follow_account)
        signals.account_renamed_everywhere.connect(names.follow_account)
        signals.account_erased.connect(names.erase)
