"""Making a table, and who sits at it."""
