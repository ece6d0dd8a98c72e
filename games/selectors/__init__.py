"""Reads of one table or series."""
