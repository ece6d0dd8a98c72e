from pathlib import Path

from django.apps import AppConfig
from django.conf import settings
from django.contrib.admin import apps as admin_apps
from django.db.models.signals import post_migrate, pre_save

# Only in a clone. The wheel has the JavaScript client among this app's own static files.
_CLIENT = Path(__file__).resolve().parent.parent / "clients/js/inbetween"


class GamesConfig(AppConfig):
    name = "games"

    def ready(self) -> None:
        from accounts import signals
        from games.services import erasing, listing, locks, membership, merging, notices, ranking, staff_groups
        from games.signals import match_ended

        match_ended.connect(ranking.add_to_standings)
        signals.account_locked.connect(locks.lock_tables_of)
        signals.account_renamed.connect(membership.announce_new_name)
        signals.account_renamed_everywhere.connect(membership.use_account_name)
        signals.account_closed.connect(membership.give_up_tables)
        signals.account_erased.connect(erasing.wipe_names)
        signals.account_erased.connect(notices.drop_notices_of)
        signals.account_merged.connect(merging.bring_guest_along)
        signals.account_listing_changed.connect(listing.relist)
        post_migrate.connect(staff_groups.create_missing_groups, sender=self)
        pre_save.connect(staff_groups.make_way_for_a_loaded_group, sender="auth.Group")
        if _CLIENT.is_dir():
            # Not in the settings module, where a site's own STATICFILES_DIRS would replace it.
            settings.STATICFILES_DIRS = [*settings.STATICFILES_DIRS, ("inbetween", _CLIENT)]


class OperatorAdminConfig(admin_apps.AdminConfig):
    default = False
    default_site = "games.admin_site.OperatorSite"
