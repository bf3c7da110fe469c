"""The log as Markdown."""

import re
from collections.abc import Iterable

from tableside.table.game import Line
from tableside.table.words import in_reading_order

# Markup and links anywhere, and what would start a list or a heading at the start of an item.
_SPECIAL = re.compile(r"[\\`*_\[\]<>&~|#$@]|^[-+=]|(?<=[0-9])[.)](?=\s|$)|:(?=\S)|(?<=www)\.", re.I)


def log_as_markdown(title: str, lines: Iterable[Line]) -> str:
    items = (
        f"~~{_text(line.text)}~~ (undone)" if line.undone else _text(line.text) for line in lines
    )
    return f"# {_text(title)}\n\n" + "".join(f"- {item}\n" for item in items)


def _text(words: str) -> str:
    r"""
    >>> print(_text("<b>Zoë</b> *is* [here](https://a.example)"))
    \<b\>Zoë\</b\> \*is\* \[here\](https\://a.example)
    """
    return _SPECIAL.sub(r"\\\g<0>", " ".join(in_reading_order(words).split()))
