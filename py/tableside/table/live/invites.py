"""What a join link holds: where the table is, and how to know its Narrator."""

import re
from dataclasses import dataclass

from tableside.table import formats, links
from tableside.table.refusals import Refused, require

EMBEDDED = "mqtt"
"""The address of the broker that `tableside serve` runs beside the page."""
_ADDRESS = re.compile(r"wss?://(?P<host>[A-Za-z0-9.:\[\]-]+)(/[!-~]*)?")
_LONGEST_FIELD = 300


@dataclass(frozen=True)
class Broker:
    url: str
    username: str = ""
    password: str = ""

    def __post_init__(self) -> None:
        require(
            self.url == EMBEDDED or _ADDRESS.fullmatch(self.url),
            "A broker's address is a WebSocket one, such as wss://broker.example:8884/mqtt.",
        )
        require(
            max(map(len, (self.url, self.username, self.password))) <= _LONGEST_FIELD,
            f"A broker's address, user name and password can have {_LONGEST_FIELD} letters each.",
        )
        require(self.username or not self.password, "A broker's password needs a user name.")

    def host(self, page: str) -> str:
        """Whom a phone would be talking to, given the address of the page."""
        address = _ADDRESS.fullmatch(self.url)
        return address["host"] if address else page.split("/")[2]


@dataclass(frozen=True)
class Invite:
    broker: Broker
    narrator: str
    """The Narrator's public key."""
    secret: str
    """Known to everyone at the table, and to nobody else."""

    def __post_init__(self) -> None:
        require(re.fullmatch("[0-9a-f]{64}", self.narrator), "The Narrator's key is damaged.")
        require(re.fullmatch("[0-9a-f]{32}", self.secret), "The table's secret is damaged.")

    @property
    def id(self) -> str:
        return self.narrator[:12]


def pack(invite: Invite) -> str:
    return links.pack(formats.document(invite=formats.plain(invite)))


def unpack(text: str) -> Invite:
    document = links.unpack(text)
    if "invite" not in document:
        raise Refused("That is not a link to a live table.")
    return formats.typed(document["invite"], Invite)
