"""What runs between requests: the event streams and the turn clock."""
