"""The entry for gunicorn or any other WSGI server. Run `manage.py clock` beside it."""

import os

from django.core.wsgi import get_wsgi_application

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "inbetween_api.settings")
application = get_wsgi_application()
