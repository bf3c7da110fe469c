"""What an id and a name must be."""

import re

from tableside.table.model.refusals import require

LONGEST_NAME = 80
_ID = re.compile("[a-z0-9]{1,16}")


def require_id(text: str) -> None:
    require(_ID.fullmatch(text), "An id is up to 16 small letters and digits.")


def require_name(name: str, what: str = "A name") -> None:
    require(name.strip(), f"{what} cannot be empty.")
    require_short(name, what)


def require_short(text: str, what: str) -> None:
    require(len(text) <= LONGEST_NAME, f"{what} can have at most {LONGEST_NAME} letters.")


def with_suffix(name: str, suffix: str) -> str:
    return name[: LONGEST_NAME - len(suffix)] + suffix
