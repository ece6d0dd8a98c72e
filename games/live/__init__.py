"""What runs between requests: the streams, the turn clock and the webhooks."""
