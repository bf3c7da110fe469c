"""A picture's name. Its bytes are kept apart, so that no save, link or view pays for them."""

import re
from typing import Self

_NAME = re.compile("picture-[0-9a-f]{32}")


class Picture(str):
    """A hash of its bytes, in a form that can be picked out of any saved text."""

    __slots__ = ()

    def __new__(cls, name: str) -> Self:
        if not _NAME.fullmatch(name):
            raise ValueError(f"{name!r} is not a picture's name")
        return super().__new__(cls, name)


def named_in(text: str) -> list[Picture]:
    return [Picture(name) for name in dict.fromkeys(_NAME.findall(text))]
