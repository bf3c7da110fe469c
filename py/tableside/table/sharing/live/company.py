"""The phones that have joined a table, and the door that lets new ones in."""

from dataclasses import dataclass, field, replace
from typing import Self

from tableside.table.sharing.live.messages import Answer, Wish

_MOST_REMOVED = 64


@dataclass(frozen=True)
class Member:
    number: int
    """What people call the phone. No two at a table ever share one."""
    wish: Wish | None = None
    wishes: int = 0
    """How many it has made, so that the Narrator grants only the one that they have read."""
    verdict: Answer | None = None
    """What the Narrator said to its last wish."""


@dataclass(frozen=True)
class Company:
    members: dict[str, Member] = field(default_factory=dict)
    """By public key."""
    arrivals: int = 0
    """How many numbers have been given out, to members and to phones at the door."""
    removed: tuple[str, ...] = ()
    is_shut: bool = False

    @property
    def is_open(self) -> bool:
        """Never again once a phone is removed, since it has the link and can make a new key."""
        return not (self.is_shut or self.removed)

    def with_member(self, phone: str, member: Member) -> Self:
        return replace(self, members=self.members | {phone: member})

    def without(self, phone: str) -> Self:
        return replace(self, members={k: each for k, each in self.members.items() if k != phone})

    def removing(self, phone: str) -> Self:
        return replace(self.without(phone), removed=(*self.removed, phone)[-_MOST_REMOVED:])
