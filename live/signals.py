from django.dispatch import Signal

news_committed = Signal()
"""An app sends it with the `ids` of its feeds, once their news is committed. Without it, polling finds the news."""
