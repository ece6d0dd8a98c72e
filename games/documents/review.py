"""The names that release 1.0 gave `games.review`."""

from games.review import VERDICTS, Review, decision_document
from games.review import DecisionMade as Decision
from games.review import Tally as Account

__all__ = ["VERDICTS", "Account", "Decision", "Review", "decision_document"]
