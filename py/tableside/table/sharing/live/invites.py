"""What a join link holds: where the table is, and how to know its Narrator."""

import json
import re
import zlib
from dataclasses import astuple, dataclass

from tableside.table.format import formats
from tableside.table.model.refusals import require
from tableside.table.sharing import links

EMBEDDED = "mqtt"
"""The address of the broker that `tableside serve` runs beside the page."""
_ADDRESS = re.compile(
    r"wss?://(?P<host>([A-Za-z0-9._-]+|\[[0-9A-Fa-f:]+\])(:(?P<port>[0-9]{1,5}))?)(/[!$-~]*)?"
)
_LAYOUT = b"\x01"
_LONGEST_FIELD = 300


@dataclass(frozen=True)
class Broker:
    url: str
    username: str = ""
    password: str = ""

    def __post_init__(self) -> None:
        address = _ADDRESS.fullmatch(self.url)
        require(
            self.url == EMBEDDED or (address and int(address["port"] or 0) <= 65535),
            "A broker's address is a WebSocket one, such as wss://broker.example:8884/mqtt.",
        )
        require(
            max(map(len, (self.url, self.username, self.password))) <= _LONGEST_FIELD,
            f"A broker's address, user name and password can have {_LONGEST_FIELD} letters each.",
        )
        require(self.username or not self.password, "A broker's password needs a user name.")

    def hostname(self, page: str) -> str:
        """Whom a phone would be talking to, given the address of the page."""
        address = _ADDRESS.fullmatch(self.url)
        return address["host"] if address else page.split("/")[2]

    def is_same_as(self, other: "Broker | None", page: str) -> bool:
        """Whether one server is behind both, however its address is written."""
        return other is not None and self._server(page) == other._server(page)

    def _server(self, page: str) -> str:
        scheme = (page if self.url == EMBEDDED else self.url).partition(":")[0]
        usual_port = ":443" if scheme in ("https", "wss") else ":80"
        return self.hostname(page).lower().removesuffix(usual_port)


@dataclass(frozen=True)
class Offer:
    """A shared broker that a site suggests. Nothing contacts it until a Narrator chooses it."""

    broker: Broker
    operator: str


@dataclass(frozen=True)
class Invite:
    broker: Broker
    narrator: str
    """The Narrator's public key."""
    secret: str
    """Known to everyone at the table, and to nobody else."""
    spare: Broker | None = None

    def __post_init__(self) -> None:
        require(re.fullmatch("[0-9a-f]{64}", self.narrator), "The Narrator's key is damaged.")
        require(re.fullmatch("[0-9a-f]{32}", self.secret), "The table's secret is damaged.")

    @property
    def id(self) -> str:
        return self.narrator[:12]

    @property
    def brokers(self) -> tuple[Broker, ...]:
        return (self.broker, self.spare) if self.spare else (self.broker,)


def pack(invite: Invite) -> str:
    """Bytes and not a document, which halves the link and lets its code scan across a table."""
    accounts = [field for broker in invite.brokers for field in astuple(broker)]
    fields = json.dumps(accounts, separators=(",", ":"))
    body = _LAYOUT + bytes.fromhex(invite.narrator + invite.secret) + fields.encode()
    return links.encoded(body + _checksum(body))


def unpack(text: str) -> Invite:
    data = links.decoded(text)
    body = data[:-4]
    if not body or data[-4:] != _checksum(body):
        raise links.Broken
    require(body[:1] == _LAYOUT, "This link is from a newer Tableside. Update the page to open it.")
    fields = formats.typed(formats.parse(body[49:].decode("latin-1")), tuple[str, ...])
    if len(fields) not in (3, 6):
        raise links.Broken
    spare = Broker(*fields[3:]) if fields[3:] else None
    return Invite(Broker(*fields[:3]), body[1:33].hex(), body[33:49].hex(), spare)


def _checksum(body: bytes) -> bytes:
    return zlib.crc32(body).to_bytes(4)
