from django.apps import AppConfig
from django.contrib.admin import apps as admin_apps


class GamesConfig(AppConfig):
    name = "games"

    def ready(self) -> None:
        from accounts import signals
        from games.services import membership, merging, notices

        signals.account_renamed.connect(membership.announce_new_name)
        signals.account_closed.connect(membership.give_up_tables)
        signals.account_erased.connect(membership.erase_names)
        signals.account_erased.connect(notices.drop_notices_of)
        signals.account_merged.connect(merging.bring_guest_along)


class OperatorAdminConfig(admin_apps.AdminConfig):
    default = False
    default_site = "games.admin_site.OperatorSite"
