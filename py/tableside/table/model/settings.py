"""How much a campaign's Narrator wants to be asked. The rules read these as a command runs."""

from enum import StrEnum
from typing import NamedTuple


class Grazing(StrEnum):
    """What becomes of a near miss that an attack does not list."""

    ASK = "ask"
    ALWAYS = "always"
    NEVER = "never"


class Settings(NamedTuple):
    confirms_all: bool = False
    """Even a player's ordinary action, straight from their sheet, waits for the Narrator."""
    grazing: Grazing = Grazing.ASK


USUAL_SETTINGS = Settings()
