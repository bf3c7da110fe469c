"""Files that people bring, and the names of the files that they take away."""

import re
import unicodedata

from tableside.table.model.refusals import Refused, require

LARGEST_FILE = 10_000_000
LARGEST_BACKUP = 100_000_000
"""A browser holds about five million characters, and none takes over six bytes in a backup."""

_BACKUP = re.compile(rb'\s*\{\s*"version"\s*:\s*\d+\s*,\s*"records"')
_JOINERS = "\N{ZERO WIDTH NON-JOINER}\N{ZERO WIDTH JOINER}"


def require_size(size: int, most: int = LARGEST_FILE) -> None:
    require(
        size <= most, f"This file is over {most // 10**6} MB, which is more than Tableside opens."
    )


def text_of(contents: bytes) -> str:
    require_size(len(contents), LARGEST_BACKUP if _BACKUP.match(contents) else LARGEST_FILE)
    try:
        return contents.decode("utf-8-sig")
    except UnicodeDecodeError as error:
        raise Refused("This file is not UTF-8 text.") from error


def file_name(title: str, ending: str) -> str:
    """
    >>> file_name("Zoë's <b>ambush</b>", ".md")
    'Zoë-s-b-ambush-b.md'
    >>> file_name("नदी की लड़ाई ⚔️", ".md")
    'नदी-की-लड़ाई.md'
    """
    spaced = "".join(each if _is_in_word(each) else " " for each in title)
    return "-".join(re.findall(r"\w\S*", spaced) or ["tableside"]) + ending


def _is_in_word(character: str) -> bool:
    """Many scripts write vowels as marks on a letter, which `\\w` does not match."""
    return unicodedata.category(character)[0] in "LMN" or character in f"_{_JOINERS}"
