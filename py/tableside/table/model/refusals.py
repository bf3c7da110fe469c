"""How the rules say no."""

from typing import NamedTuple


class Refused(ValueError):
    """A move or a value that the rules forbid. The message is written for the person who tried."""


class Refusal(NamedTuple):
    """What the reducer returns for a command that is refused."""

    reason: str


def require(condition: object, reason: str) -> None:
    if not condition:
        raise Refused(reason)


def require_in(number: int, allowed: range, what: str) -> None:
    if number not in allowed:
        raise Refused(f"{what}: {number} is not a number from {allowed[0]} to {allowed[-1]}.")
