"""A chat bot. docs/apps.md says how to run it."""
