"""Importing these modules registers them."""

from accounts.admin import apps, users

__all__ = ["apps", "users"]
