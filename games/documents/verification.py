"""The names that release 1.0 gave `games.verifier`."""

from games.verifier.reading import FORMAT, FORMAT_VERSION, UnreadableError
from games.verifier.replay import MismatchError, Verified, verify

__all__ = ["FORMAT", "FORMAT_VERSION", "MismatchError", "UnreadableError", "Verified", "verify"]
