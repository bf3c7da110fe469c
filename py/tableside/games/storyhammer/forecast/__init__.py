"""How a whole fight is likely to go, from playing it many times.

docs/games/storyhammer-forecast.md has the method. The page downloads this package only when a
Narrator opens a forecast.
"""

from tableside.games.storyhammer.forecast.assumptions import Assumptions, Tactic
from tableside.games.storyhammer.forecast.results import Forecast
from tableside.games.storyhammer.forecast.sampling import forecast

__all__ = ["Assumptions", "Forecast", "Tactic", "forecast"]
