"""`manage.py` in a checkout, and `inbetween` once installed."""

import os
import sys

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line
from django.db import OperationalError


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "inbetween_api.settings")
    try:
        settings.INSTALLED_APPS  # noqa: B018 - Django's own loading would bury a bad setting in a traceback.
        execute_from_command_line()
    except ImproperlyConfigured as error:
        sys.exit(f"Bad setting: {error}")
    except OperationalError as error:
        sys.exit(f"Cannot use the database: {str(error).strip().splitlines()[0]}")
