"""The production server: uvicorn, with Django's WSGI handler on a few threads."""
