"""Ghostburn, by Justin Smith: tricks are settled by rolling 2d10 against a Difficulty Level."""

from tableside.games.ghostburn.odds import chances, opposed_chances

__all__ = ["chances", "opposed_chances"]
