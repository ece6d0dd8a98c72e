"""Users, tokens and what guards an account's calls. Knows nothing of games."""
