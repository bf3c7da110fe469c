"""Checks that the Narrator makes ready for a scene. The table sees one only once it is called."""

from dataclasses import dataclass

from tableside.table.model.notes import require_text
from tableside.table.model.refusals import require
from tableside.table.model.validation import require_name, require_short

MOST_CHECKS = 20


@dataclass(frozen=True)
class ReadyCheck:
    name: str
    score: str
    """The ability, skill or Stat that it takes."""
    difficulty: int
    aid: str = ""
    """A second score that it takes, such as a lobe. With none, each brings their usual one."""
    clue: str = ""
    """What a success reveals: to whoever made it, unless it is `for_all`."""
    for_all: bool = False

    def __post_init__(self) -> None:
        require_name(self.name, "A check's name")
        require_name(self.score, "A score's name")
        require_short(self.aid, "A score's name")
        require_text(self.clue, "A clue")
        require(self.clue == self.clue.strip(), "A clue cannot start or end with a space.")

    @property
    def own_name(self) -> str:
        """Nothing for an unplanned one, which goes by its score."""
        return "" if self.name == self.score else self.name


@dataclass(frozen=True)
class GroupCheck:
    """The actions of a check that several made at once, which are shown as one table."""

    name: str
    actions: tuple[str, ...]

    def __post_init__(self) -> None:
        require_name(self.name, "A check's name")


def require_checks(checks: tuple[ReadyCheck, ...]) -> None:
    require(len(checks) <= MOST_CHECKS, f"A scene can have at most {MOST_CHECKS} checks.")
    require(len({check.name for check in checks}) == len(checks), "Two checks share a name.")
