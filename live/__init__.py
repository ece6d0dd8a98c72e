"""All that is pushed: streams, notices and webhooks. An app streams a `Topic`, and registers its notice types."""
