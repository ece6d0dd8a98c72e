from django.apps import AppConfig
from django.contrib.admin import apps as admin_apps


class GamesConfig(AppConfig):
    name = "games"
    viewer_permissions = ("view_table",)
    operator_permissions = """
        add_table add_computer_to_table start_table pause_table resume_table play_default_at_table
        remove_player_from_table abandon_table export_table edit_table rename_table replace_code_of_table
        change_host_of_table void_table
    """.split()

    def ready(self) -> None:
        from accounts import signals
        from games.models import NoticeType
        from games.records import judging, ranking
        from games.services import locks
        from games.services.lobby import membership
        from games.services.upkeep import erasing, gauges, merging, restoring
        from games.signals import match_ended
        from inbetween_api.ops import metrics
        from inbetween_api.signals import database_restored
        from live import notices

        notices.register_types(NoticeType)
        metrics.site_gauges.append(gauges.of_tables)
        match_ended.connect(ranking.add_to_standings)
        match_ended.connect(judging.queue)
        signals.account_locked.connect(locks.lock_tables_of)
        signals.account_renamed.connect(membership.announce_new_name)
        signals.account_renamed_everywhere.connect(membership.use_account_name)
        signals.account_closed.connect(membership.give_up_tables)
        signals.account_erased.connect(erasing.wipe_names)
        signals.account_merged.connect(merging.bring_guest_along)
        signals.account_listing_changed.connect(ranking.relist)
        database_restored.connect(restoring.close_unfinished_tables)


class OperatorAdminConfig(admin_apps.AdminConfig):
    default = False
    default_site = "games.admin_site.OperatorSite"
