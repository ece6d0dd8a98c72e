"""`manage.py` in a checkout, and `inbetween` once installed."""

import os
import sys

from django.conf import settings
from django.core.exceptions import ImproperlyConfigured
from django.core.management import execute_from_command_line
from django.db import DatabaseError, OperationalError

from inbetween_api import __version__


def main() -> None:
    if "--version" in sys.argv or sys.argv[1:] == ["version"]:
        print(__version__)
        return
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "inbetween_api.settings")
    try:
        settings.INSTALLED_APPS  # noqa: B018 - Django's own loading would bury a bad setting in a traceback.
        execute_from_command_line()
    except ImproperlyConfigured as error:
        sys.exit(f"Bad setting: {error}")
    except DatabaseError as error:
        # The base class itself means a damaged file. Its other subclasses mean a bug, and need their traceback.
        if type(error) not in (DatabaseError, OperationalError):
            raise
        sys.exit(f"Cannot use the database: {str(error).strip().splitlines()[0]}")
