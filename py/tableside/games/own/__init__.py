"""A group's own game: its rules are data, which they fill in on a form."""

from tableside.games.own.description.starts import STARTS
from tableside.games.own.description.survey import chances

__all__ = ["STARTS", "chances"]
