"""Running tables. Every action calls a service; nothing here edits a row."""

from django.contrib import admin

from games.admin.deliveries import DeliveryAdmin
from games.admin.tables import TableAdmin
from games.models import Delivery, Table

admin.site.register(Table, TableAdmin)
admin.site.register(Delivery, DeliveryAdmin)
