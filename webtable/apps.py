from pathlib import Path

from django.apps import AppConfig
from django.conf import settings

# Only in a clone. The wheel has the JavaScript client among this app's own static files.
_CLIENT = Path(__file__).resolve().parent.parent / "clients/js/inbetween"


class WebTableConfig(AppConfig):
    name = "webtable"

    def ready(self) -> None:
        if _CLIENT.is_dir():
            # Not in the settings module, where a site's own STATICFILES_DIRS would replace it.
            settings.STATICFILES_DIRS = [*settings.STATICFILES_DIRS, ("inbetween", _CLIENT)]
