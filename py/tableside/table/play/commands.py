"""Commands: the only way that an encounter changes."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import KW_ONLY, dataclass, field
from enum import Enum, auto
from itertools import pairwise
from random import Random
from typing import Any, ClassVar, Generic, NamedTuple

from tableside.table.log.entries import Entry, Wording
from tableside.table.model.encounter import Character, E
from tableside.table.model.facts import Phrase, saved_facts
from tableside.table.model.settings import USUAL_SETTINGS, Settings


class Way(Enum):
    """The way of playing. Ask an `Actor` what follows from it."""

    ONE_PHONE = auto()
    LIVE = auto()
    SNAPSHOT = auto()


class Actor(NamedTuple):
    """Who gives a command: the Narrator, or someone who plays certain characters."""

    characters: frozenset[str] | None = None
    way: Way = Way.ONE_PHONE
    seated: frozenset[str] = frozenset()
    """For a Narrator, the characters whose players are at a live table on their own phones."""

    @property
    def is_narrator(self) -> bool:
        return self.characters is None

    @property
    def proposes(self) -> bool:
        """Whether the Narrator cannot see their phone, and so must confirm what they send."""
        return self.way is Way.LIVE

    @property
    def calls_out(self) -> bool:
        """Whether nothing joins their phone to the Narrator's, so that numbers are spoken."""
        return self.way is Way.SNAPSHOT

    @property
    def decides(self) -> bool:
        """Whether they enter the Narrator's decisions: their own, or those spoken to them."""
        return self.is_narrator or self.calls_out

    def plays(self, who: str) -> bool:
        return self.characters is None or who in self.characters

    def may(self, command: "Command[E]", view: E) -> bool:
        if self.characters is None or (self.decides and command.relayed):
            return True
        return command.is_open_to(self.characters, view)


NARRATOR = Actor()


class Telling(NamedTuple):
    """One way to put something in the log."""

    wording: Wording
    is_public: bool
    """Whether the table may read it as things stand."""


def telling(
    phrase: Phrase,
    about: Collection[Character] = (),
    scores: Collection[Character] = (),
    /,
    **facts: object,
) -> Telling:
    """A fact can be a number, a text, a character, a ledger, a clause, or a list of those.

    `about` is everyone whom it names or involves, and `scores` is whose numbers it shows.
    """
    names = {character.id: character.name for character in about}
    saved = saved_facts(facts, names)
    wording = Wording(phrase.name, saved, names, tuple(character.id for character in scores))
    return Telling(wording, not (any(c.hidden for c in about) or any(c.is_secret for c in scores)))


@dataclass
class Context:
    """What a running command has besides the encounter: its giver, chance and the log."""

    actor: Actor
    rng: Random
    entries: list[Entry] = field(default_factory=list)
    final: bool = False
    """Set by a command that undo must never cross, such as sealing a bid."""
    settings: Settings = USUAL_SETTINGS
    is_trusted: bool = False
    """The command is an ordinary action from a seat, which the Narrator need not confirm."""

    def new_id(self, taken: Iterable[str] = ()) -> str:
        """Random, since a gap in a counter would give away what is hidden."""
        used = set(taken)
        while (fresh := "".join(self.rng.choices("abcdefghijklmnopqrstuvwxyz", k=4))) in used:
            pass
        return fresh

    def log(self, phrase: Phrase, about: Collection[Character] = (), /, **facts: object) -> None:
        """The table reads it while nobody that it is about is hidden."""
        self.tell(telling(phrase, about, **facts))

    def log_scores(self, phrase: Phrase, about: Collection[Character], /, **facts: object) -> None:
        """The table reads it while it is shown the scores of everyone that it is about."""
        self.tell(telling(phrase, about, about, **facts))

    def tell(self, *tellings: Telling) -> None:
        """The Narrator reads the first. The table reads the first that it may, if any."""
        # Where the next says the same, the secrets of this one made no difference.
        fuller = (a for a, b in pairwise(tellings) if not _says_the_same(a.wording, b.wording))
        (full, is_public), *rest = *fuller, tellings[-1]
        otherwise = tuple(each.wording for each in rest if each.is_public)
        self.entries.append(
            Entry(full.phrase, full.facts, full.about, full.scores, not is_public, otherwise)
        )


def _says_the_same(one: Wording, other: Wording) -> bool:
    return (one.phrase, one.facts) == (other.phrase, other.facts)


@dataclass(frozen=True)
class Seen:
    """What a command's giver was looking at."""

    encounter: str = ""
    round: str = ""
    round_id: str = ""
    actions: int = 0
    """A checksum of the plans and terms of the actions that the command is about."""


@dataclass(frozen=True)
class Command(Generic[E]):
    """Subclasses are frozen dataclasses of plain data, so that they can travel as JSON."""

    _: KW_ONLY
    seen: Seen | None = field(default=None, compare=False, repr=False)
    """A program that has only just looked can leave it out."""
    relayed: ClassVar[bool] = False
    """A decision of the Narrator's, which a player who plays from a link enters for them."""

    def is_open_to(self, characters: frozenset[str], view: E) -> bool:
        """Whether the player of `characters` may give it. What is hidden is not in their `view`."""
        return False

    def looks_at(self) -> Sequence[str]:
        """The actions that must still be as its giver saw them."""
        return ()

    def run(self, encounter: E, context: Context) -> E:
        """The next encounter. Raises `Refused`, with a reason that its giver may read."""
        raise NotImplementedError


AnyCommand = Command[Any]
