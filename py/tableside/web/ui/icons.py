"""Line icons on a 24-unit grid. Each sits beside words, or inside a labelled button."""

from functools import cache

from tableside.web.ui.html import Node, path, svg

_STROKES = {
    "home": "M3 11.5 12 4l9 7.5M6 9.5V20h4.5v-5.5h3V20H18V9.5",
    "undo": "M8.5 5 4 9.5 8.5 14M4.5 9.5H14a5.2 5.2 0 0 1 0 10.4H9.5",
    "redo": "M15.5 5 20 9.5 15.5 14M19.5 9.5H10a5.2 5.2 0 0 0 0 10.4h4.5",
    "play": "M9.5 3.5h10v15h-10zM9.5 6.2 3.8 7.7l3.6 13.5 8.8-2.4",
    "cast": "M12.5 8a3.5 3.5 0 1 1-7 0 3.5 3.5 0 0 1 7 0M2.5 20a6.5 6 0 0 1 13 0"
    "M16 4.7a3.5 3.5 0 0 1 0 6.6M18.5 14.8c2 1 3 2.8 3 5.2",
    "log": "M5.5 3.5h13v17h-13zM9 8h6M9 12h6M9 16h3.5",
    "scenes": "M3.5 8.5h13v12h-13zM7.5 8.5v-5h13v12h-4",
    "share": "M12 15V3.5M8 7.5l4-4 4 4M5 12v8.5h14V12",
    "seat": "M7 3.5h10v9H7zM5 12.5h14v3H5zM7 15.5v5M17 15.5v5",
    "rules": "M21 12a9 9 0 1 1-18 0 9 9 0 0 1 18 0M9.4 9.6c0-3.4 5.2-3.4 5.2 0 0 1.9-2.6 1.9-2.6 4"
    "M12 16.8v.1",
    "more": "M5 12v.1M12 12v.1M19 12v.1",
    "sheet": "M15.5 8.5a3.5 3.5 0 1 1-7 0 3.5 3.5 0 0 1 7 0M5 20.5a7 6 0 0 1 14 0",
    "eye": "M2.5 12c5-8.5 14-8.5 19 0-5 8.5-14 8.5-19 0M14.5 12a2.5 2.5 0 1 1-5 0"
    " 2.5 2.5 0 0 1 5 0",
}


@cache
def icon(name: str) -> Node:
    return svg(".icon", viewBox="0 0 24 24", aria_hidden="true")[path(d=_STROKES[name])]
