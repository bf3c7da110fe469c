"""The log as Markdown."""

import re
from collections.abc import Iterable

from tableside.table.log.chapters import chapters
from tableside.table.log.entries import Line
from tableside.table.model.words import in_reading_order

# Markup and links anywhere, and what would start a list or a heading at the start of an item.
_SPECIAL = re.compile(r"[\\`*_\[\]<>&~|#$@]|^[-+=]|(?<=[0-9])[.)](?=\s|$)|:(?=\S)|(?<=www)\.", re.I)


def log_as_markdown(title: str, lines: Iterable[Line]) -> str:
    """`lines` come oldest first."""
    blocks = [f"# {_text(title)}\n"]
    for heading, newest_first in reversed(list(chapters(list(lines)[::-1]))):
        blocks += [f"## {_text(heading)}\n"] if heading else []
        blocks.append("".join(map(_item, reversed(newest_first))))
    return "\n".join(blocks)


def _item(line: Line) -> str:
    return f"- ~~{_text(line.text)}~~ (undone)\n" if line.undone else f"- {_text(line.text)}\n"


def _text(words: str) -> str:
    r"""
    >>> print(_text("<b>Zoë</b> *is* [here](https://a.example)"))
    \<b\>Zoë\</b\> \*is\* \[here\](https\://a.example)
    """
    return _SPECIAL.sub(r"\\\g<0>", " ".join(in_reading_order(words).split()))
