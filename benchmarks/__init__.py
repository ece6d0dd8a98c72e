"""Measurements and the tools that make them. docs/performance.md gives the commands."""
