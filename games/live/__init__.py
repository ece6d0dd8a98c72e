"""What runs inside `serve` between requests: the event streams and the turn clock."""
