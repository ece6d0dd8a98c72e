"""Clients that use only the REST API."""
