"""What spans many matches: standings, ranks, a player's own history, reviews, exports and the audit."""
