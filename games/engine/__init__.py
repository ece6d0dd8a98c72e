"""The rules: a match and a move give a new match and its events. No Django, clock or randomness."""
