"""Checks an exported match with nothing but the engine. No Django."""
