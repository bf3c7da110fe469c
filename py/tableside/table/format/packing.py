"""Packing a record that is not in play: its encounter and log, deflated into one text."""

import base64
import zlib
from collections.abc import Iterable

from tableside.table.model.refusals import Refused, require

_BETWEEN = "\0"
"""JSON never holds one."""
_LARGEST = 25_000_000
"""Bytes. A record that fills a browser has fewer."""
_DAMAGED = "The data is cut off or damaged."


def pack(texts: Iterable[str]) -> str:
    """The result is ASCII, since Safari counts other text twice.

    >>> unpack(pack(['{"title":"龍"}', "{}"]))
    ['{"title":"龍"}', '{}']
    """
    joined = _BETWEEN.join(text.replace(_BETWEEN, "") for text in texts)
    return base64.b64encode(zlib.compress(joined.encode(errors="replace"), 9)).decode()


def unpack(packed: str) -> list[str]:
    inflater = zlib.decompressobj()
    try:
        joined = inflater.decompress(base64.b64decode(packed), _LARGEST).decode()
    except (ValueError, zlib.error) as error:
        raise Refused(_DAMAGED) from error
    require(inflater.eof, _DAMAGED)
    return joined.split(_BETWEEN)
