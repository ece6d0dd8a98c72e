"""The engine's values as the JSON that the API, the event log and an exported match share. No Django."""
