"""Files that people bring, and the names of the files that they take away."""

import re

from tableside.table.refusals import Refused, require

LARGEST_FILE = 10_000_000


def require_size(size: int) -> None:
    require(size <= LARGEST_FILE, "This file is over 10 MB, which is more than Tableside opens.")


def text_of(contents: bytes) -> str:
    require_size(len(contents))
    try:
        return contents.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise Refused("This file is not UTF-8 text.") from error


def file_name(title: str, ending: str) -> str:
    """
    >>> file_name("Zoë's <b>ambush</b>", ".md")
    'Zoë-s-b-ambush-b.md'
    """
    return "-".join(re.findall(r"\w+", title) or ["tableside"]) + ending
