"""Transactions, connection handling, and the SQL that differs between SQLite and PostgreSQL."""
