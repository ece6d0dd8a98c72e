"""Exact odds and computer players. They are given a `Match`, which holds no hidden card."""
