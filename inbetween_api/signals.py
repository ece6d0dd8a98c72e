from django.dispatch import Signal

database_restored = Signal()
"""Sent by `restore` once the database is migrated, while no server runs. A receiver returns a line to print, or None.

It is sent with `keep_playing`, and with `highest_id`: the highest id that the replaced database had issued, or 0.
"""
