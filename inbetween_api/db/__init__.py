"""What differs between SQLite and PostgreSQL, transactions, and the care of connections."""
