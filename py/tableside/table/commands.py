"""Commands: the only way that an encounter changes."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from random import Random
from typing import Any, ClassVar, Generic, NamedTuple

from tableside.table.encounter import Character, E
from tableside.table.log import Audience, Entry, Phrase


class Actor(NamedTuple):
    """Who gives a command: the Narrator, or someone who plays certain characters."""

    characters: frozenset[str] | None = None
    remote: bool = False
    """On a phone of their own, so the Narrator has not seen the numbers that they send."""
    alone: bool = False
    """Playing from a link, so they enter the Narrator's spoken decisions themselves."""

    @property
    def is_narrator(self) -> bool:
        return self.characters is None

    def may(self, command: "Command[E]", encounter: E) -> bool:
        if self.characters is None or (self.alone and command.relayed):
            return True
        return command.is_open_to(self.characters, encounter)


NARRATOR = Actor()


@dataclass
class Turn:
    """What a running command has besides the encounter: its giver, chance and the log."""

    actor: Actor
    rng: Random
    entries: list[Entry] = field(default_factory=list)
    final: bool = False
    """Set by a command that undo must never cross, such as sealing a bid."""

    def new_id(self, taken: Iterable[str] = ()) -> str:
        """Random, since a gap in a counter would give away what is hidden."""
        used = set(taken)
        while (fresh := "".join(self.rng.choices("abcdefghijklmnopqrstuvwxyz", k=4))) in used:
            pass
        return fresh

    def log(self, phrase: Phrase, about: Iterable[Character] = (), /, **facts: object) -> None:
        """Tell everyone, unless it is about a hidden character."""
        hidden = any(character.hidden for character in about)
        self.tell(Audience.NARRATOR if hidden else Audience.EVERYONE, phrase, **facts)

    def log_scores(self, phrase: Phrase, about: Iterable[Character], /, **facts: object) -> None:
        """Tell everyone, unless it gives away a secret character's numbers."""
        secret = any(character.is_secret for character in about)
        self.tell(Audience.NARRATOR if secret else Audience.EVERYONE, phrase, **facts)

    def tell(self, audience: Audience, phrase: Phrase, /, **facts: object) -> None:
        self.entries.append(Entry(phrase.name, {k: str(v) for k, v in facts.items()}, audience))


class Command(Generic[E]):
    """Subclasses are frozen dataclasses of plain data, so that they can travel as JSON."""

    relayed: ClassVar[bool] = False
    """A decision of the Narrator's, which a player who plays from a link enters for them."""

    def is_open_to(self, characters: frozenset[str], encounter: E) -> bool:
        """Whether the player of `characters` may give it. This must work on the table's view."""
        return False

    def run(self, encounter: E, turn: Turn) -> E:
        """The next encounter. Raises `Refused`, with a reason that its giver may read."""
        raise NotImplementedError


AnyCommand = Command[Any]
