"""A document as text for a URL's fragment: JSON, deflated, in base64url."""

import base64
import zlib

from tableside.table import formats
from tableside.table.formats import Document
from tableside.table.refusals import Refused, require

LARGEST_INFLATED = 2_000_000
_BROKEN = "This link is cut off or has been changed. Ask for it to be sent again."
_TOO_BIG = "This link holds more than 2 MB, which is more than Tableside opens."


def pack(document: Document) -> str:
    deflated = zlib.compress(formats.write(document).encode(), level=9)
    return base64.urlsafe_b64encode(deflated).decode().rstrip("=")


def unpack(text: str) -> Document:
    """zlib's checksum is what catches an edited link."""
    require(len(text) <= LARGEST_INFLATED, _TOO_BIG)
    inflater = zlib.decompressobj()
    try:
        deflated = base64.b64decode(text + "=" * (-len(text) % 4), altchars=b"-_", validate=True)
        inflated = inflater.decompress(deflated, LARGEST_INFLATED + 1)
        contents = inflated.decode() if inflater.eof else ""
    except (ValueError, zlib.error) as error:
        raise Refused(_BROKEN) from error
    require(len(inflated) <= LARGEST_INFLATED, _TOO_BIG)
    require(inflater.eof and not inflater.unused_data, _BROKEN)
    return formats.read(contents)
