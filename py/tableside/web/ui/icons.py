"""The page's own icons. Each sits beside words, or inside a labelled button."""

from functools import cache

from tableside.web.ui.emblems import picture
from tableside.web.ui.html import Node, path, svg

# On a 24-unit grid.
_STROKES = {
    "home": "M3 11.5 12 4l9 7.5M6 9.5V20h4.5v-5.5h3V20H18V9.5",
    "undo": "M8.5 5 4 9.5 8.5 14M4.5 9.5H14a5.2 5.2 0 0 1 0 10.4H9.5",
    "redo": "M15.5 5 20 9.5 15.5 14M19.5 9.5H10a5.2 5.2 0 0 0 0 10.4h4.5",
    "rules": "M21 12a9 9 0 1 1-18 0 9 9 0 0 1 18 0M9.4 9.6c0-3.4 5.2-3.4 5.2 0 0 1.9-2.6 1.9-2.6 4"
    "M12 16.8v.1",
    "more": "M5 12v.1M12 12v.1M19 12v.1",
}

# The tabs are drawn in the same hand as the tokens.
_EMBLEMS = {
    "play": "cards",
    "cast": "crowd",
    "log": "scroll",
    "scenes": "book",
    "share": "network",
    "seat": "chair",
    "sheet": "hood",
    "eye": "table",
}


@cache
def icon(name: str) -> Node:
    if name in _EMBLEMS:
        return picture(_EMBLEMS[name])
    return svg(".icon", viewBox="0 0 24 24", aria_hidden="true")[path(d=_STROKES[name])]
