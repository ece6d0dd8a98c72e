"""Running tables. Every action calls a service; nothing here edits a row."""

from django.contrib import admin

from games.admin.tables import TableAdmin
from games.models import Table

admin.site.register(Table, TableAdmin)
