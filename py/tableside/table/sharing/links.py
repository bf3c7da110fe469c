"""What a link carries, and its text for a URL's fragment: JSON, deflated, in base64url."""

import base64
import re
import zlib
from itertools import accumulate
from typing import NamedTuple

from tableside.table.format import formats
from tableside.table.format.formats import Document
from tableside.table.model.encounter import AnyEncounter
from tableside.table.model.refusals import Refused, require, require_in
from tableside.table.play.game import AnyGame
from tableside.table.sharing.link_dictionary import DICTIONARY
from tableside.table.storage.records import Kind, RecordInfo

LARGEST_INFLATED = 2_000_000
BROKEN = "This link is cut off or has been changed. Ask for it to be sent again."
_EDITIONS = range(10**9)
_UNCOUNTED = range(-(2**50), -(2**49))
"""For links that are older than any that was counted, and are still in order."""
_MOST_WRAPS = 50
_TOO_BIG = "This link holds more than 2 MB, which is more than Tableside opens."


class Broken(Refused):
    """The text is not a whole link, as against a whole one that cannot be used."""

    def __init__(self) -> None:
        super().__init__(BROKEN)


class Link(NamedTuple):
    """What a link or a shared file holds."""

    game: "AnyGame"
    encounter: AnyEncounter
    info: RecordInfo
    """How the record that it makes is to be kept."""
    is_prepared: bool = False


def for_players(game: AnyGame, view: AnyEncounter, campaign: str, edition: int = 0) -> Document:
    """`edition` is the link's place among its campaign's, which tells an older from a newer."""
    about = {"campaign": campaign, "snapshot": True, "edition": edition}
    return game.save(game.snapshot(view)) | about


def for_narrator(game: AnyGame, view: AnyEncounter, campaign: str, edition: int = 0) -> Document:
    """`edition` is that of the latest players' link, for the next browser to count on from."""
    return game.save(view) | {"campaign": campaign, "edition": edition}


def read(game: AnyGame, document: Document) -> Link:
    campaign = formats.typed(document.get("campaign"), str)
    edition = formats.typed(document.get("edition", 0), int)
    require_in(0 if edition in _UNCOUNTED else edition, _EDITIONS, "A link's edition")
    is_prepared = formats.typed(document.get("prepared", False), bool)
    info = RecordInfo(campaign, edition=edition)
    if formats.typed(document.get("snapshot", False), bool):
        info = RecordInfo(campaign, Kind.SNAPSHOT, link=checksum(document), edition=edition)
    return Link(game, game.load(document, whole=info.is_whole), info, is_prepared)


def checksum(document: Document) -> int:
    return zlib.crc32(ascii(document.get("encounter")).encode())


def readings(message: str) -> tuple[str, list[str]]:
    r"""The route of the first link in a pasted message, and each text that it might have.

    Mail wraps a long link, so only its checksum can tell a second line from the next word.

    >>> readings("Tonight (https://a.example/#/link/eNq\n> r-V_ see you!)")
    ('link', ['eNq', 'eNqr-V_', 'eNqr-V_see', 'eNqr-V_seeyou'])
    """
    found = re.search(r"#/(link|join)/([A-Za-z0-9_\s>-]*)", message)
    if found is None:
        raise Refused("That is not a Tableside link.")
    pieces = found[2].replace(">", " ").split()
    return found[1], [*accumulate(pieces[: min(len(pieces) - 1, _MOST_WRAPS)]), "".join(pieces)]


def pack(document: Document) -> str:
    deflater = zlib.compressobj(level=9, zdict=DICTIONARY)
    return encoded(deflater.compress(formats.write(document).encode()) + deflater.flush())


def unpack(text: str) -> Document:
    """zlib's checksum is what catches an edited link."""
    deflated, inflater = decoded(text), zlib.decompressobj(zdict=DICTIONARY)
    try:
        inflated = inflater.decompress(deflated, LARGEST_INFLATED + 1)
        contents = inflated.decode() if inflater.eof else ""
    except (ValueError, zlib.error) as error:
        raise Broken from error
    require(len(inflated) <= LARGEST_INFLATED, _TOO_BIG)
    if not inflater.eof or inflater.unused_data:
        raise Broken
    return formats.read(contents)


def encoded(data: bytes) -> str:
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


def decoded(text: str) -> bytes:
    require(len(text) <= LARGEST_INFLATED, _TOO_BIG)
    try:
        return base64.b64decode(text + "=" * (-len(text) % 4), altchars=b"-_", validate=True)
    except ValueError as error:
        raise Broken from error
