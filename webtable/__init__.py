"""The browser client. It uses only the REST API."""
