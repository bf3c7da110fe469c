"""What a game adds to the page. Each game's `web` package holds one of these, as `UI`."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic

from tableside.table.model.encounter import C, Role, Sheet
from tableside.web.ui.forms import Form
from tableside.web.ui.game_table import GameTable
from tableside.web.ui.html import Node
from tableside.web.ui.sheets import SheetParts

Screen = Callable[..., Node]
"""Takes a `Page`, then the rest of the URL's path as strings."""


@dataclass(frozen=True)
class GameUI(Generic[C]):
    screens: Mapping[str, Screen]
    """By the first word of their path."""
    sheet_form: Callable[[Form, C | None], Sheet]
    """Adds the fields for a character's sheet, or a new one's, and returns what they hold."""
    summary: Callable[[C], Node]
    """A character's scores and wounds at a glance."""
    roles: Mapping[Role, str]
    table: type[GameTable[Any]]
    sheet: Callable[[C], SheetParts]
    narrator: str = "Narrator"
    spreads: Callable[[], Mapping[str, Sheet]] | None = None
    """What a new character's scores can start from. Without any, the sample's party serves."""
    foes: Callable[[], Sequence[C]] = tuple
    """Those that come with the game."""
    downtime: Mapping[str, str] = field(default_factory=dict)
    """Those of its screens that are offered between scenes, each with its button's words."""
    forecast: str = ""
    """The module whose `screen` forecasts a scene, if the game has one. It is fetched on demand."""
    for_scene: "Callable[[Any], GameUI[C]] | None" = None
    """Where a scene holds its own rules, the words and sheets for those."""


AnyGameUI = GameUI[Any]
