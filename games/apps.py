from pathlib import Path

from django.apps import AppConfig
from django.conf import settings
from django.contrib.admin import apps as admin_apps

# Only in a clone. The wheel has the JavaScript client among this app's own static files.
_CLIENT = Path(__file__).resolve().parent.parent / "clients/js/inbetween"


class GamesConfig(AppConfig):
    name = "games"
    viewer_permissions = ("view_table", "view_delivery")
    operator_permissions = """
        add_table add_computer_to_table start_table pause_table resume_table play_default_at_table
        remove_player_from_table abandon_table export_table edit_table rename_table replace_code_of_table
        change_host_of_table void_table resend_delivery
    """.split()

    def ready(self) -> None:
        from accounts import signals
        from games.services import erasing, listing, locks, membership, merging, notices, ranking, restoring
        from games.signals import match_ended
        from inbetween_api.signals import database_restored

        match_ended.connect(ranking.add_to_standings)
        signals.account_locked.connect(locks.lock_tables_of)
        signals.account_renamed.connect(membership.announce_new_name)
        signals.account_renamed_everywhere.connect(membership.use_account_name)
        signals.account_closed.connect(membership.give_up_tables)
        signals.account_erased.connect(erasing.wipe_names)
        signals.account_erased.connect(notices.drop_notices_of)
        signals.account_merged.connect(merging.bring_guest_along)
        signals.account_listing_changed.connect(listing.relist)
        database_restored.connect(notices.skip_lost_ids)
        database_restored.connect(restoring.close_unfinished_tables)
        if _CLIENT.is_dir():
            # Not in the settings module, where a site's own STATICFILES_DIRS would replace it.
            settings.STATICFILES_DIRS = [*settings.STATICFILES_DIRS, ("inbetween", _CLIENT)]


class OperatorAdminConfig(admin_apps.AdminConfig):
    default = False
    default_site = "games.admin_site.OperatorSite"
