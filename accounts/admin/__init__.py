"""Importing these modules registers them."""

from accounts.admin import apps, staff_log, users

__all__ = ["apps", "staff_log", "users"]
