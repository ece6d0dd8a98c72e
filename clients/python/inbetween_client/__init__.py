"""An asynchronous client for In Between API."""

from inbetween_client import schema
from inbetween_client.client import InBetween
from inbetween_client.club import Club
from inbetween_client.errors import ErrorCode, InBetweenError, Json
from inbetween_client.feed import Connection
from inbetween_client.table import Table
from inbetween_client.tournament import Tournament

__all__ = ["Club", "Connection", "ErrorCode", "InBetween", "InBetweenError", "Json", "Table", "Tournament", "schema"]
