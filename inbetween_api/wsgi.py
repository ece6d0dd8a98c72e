"""The entry for gunicorn or any other WSGI server. Run `manage.py clock` beside it."""

import os

import django

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "inbetween_api.settings")
django.setup(set_prefix=False)

from inbetween_api.db import postgres
from inbetween_api.http.handler import Handler

postgres.begin_serving()
application = Handler()
