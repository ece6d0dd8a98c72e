"""An asynchronous client for In Between API."""

from inbetween_client.client import InBetween
from inbetween_client.errors import InBetweenError, Json
from inbetween_client.feed import Connection
from inbetween_client.table import Table

__all__ = ["Connection", "InBetween", "InBetweenError", "Json", "Table"]
