"""Every read: the lobby, a table's snapshot, its history, the review and the statistics."""
