"""Backups. `sqlite` and `postgres` offer the same functions, each with its own database's tools."""
