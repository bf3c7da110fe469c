"""What a game supplies, and the reducer and views that every game gets in return."""

from abc import ABC, abstractmethod
from dataclasses import replace
from functools import cached_property
from random import Random
from typing import Any, Generic, NamedTuple

from tableside.table.format import formats
from tableside.table.format.formats import Document
from tableside.table.log.entries import Entry
from tableside.table.log.gate import Gate, showing
from tableside.table.log.lines import Phrasebooks
from tableside.table.log.secret_names import keeping_secrets
from tableside.table.model import notes
from tableside.table.model.encounter import Character, E, require_cast_size
from tableside.table.model.facts import Phrase
from tableside.table.model.refusals import Refusal, Refused, require
from tableside.table.model.settings import USUAL_SETTINGS, Settings
from tableside.table.model.tracked import Tracked
from tableside.table.play import (
    cast,
    check_rules,
    clock_rules,
    clue_rules,
    effect_rules,
    gear_rules,
    handout_rules,
    life_cycle,
    members,
    secret_rules,
    toss_rules,
    zone_rules,
)
from tableside.table.play.commands import NARRATOR, Actor, Command, Context
from tableside.table.play.ending import EndScene
from tableside.table.play.harm import Harm
from tableside.table.play.moves import Moves

_SHARED = (
    *(cast, members, life_cycle, zone_rules, handout_rules, gear_rules),
    *(effect_rules, clock_rules, check_rules, toss_rules, secret_rules),
)
"""The modules whose commands and phrases every game has."""


class Applied(NamedTuple, Generic[E]):
    encounter: E
    entries: tuple[Entry, ...]
    final: bool


class Game(ABC, Generic[E]):
    key: str
    encounter_type: type[E]
    character_type: type[Character]
    commands: tuple[type[Command[E]], ...]
    phrases: type[Phrase]
    moves: type[Moves[E]]
    harm: type[Harm[E]] | None = None
    """The one of its commands that hurts and heals, if characters have health."""
    ending: type[EndScene] = EndScene
    """The command that is given before the party leaves a scene."""
    tracked: tuple[Tracked, ...] = ()
    """What changes on a snapshot, where the Narrator's phone cannot see it."""
    vocabulary: tuple[str, ...] = ()
    """The words that its rules look up by name, which are never taken for someone's name."""
    has_grazes = False
    """Whether its rules read `Settings.grazing`."""
    _gated: tuple[E, Gate] | None = None

    # What each game decides.

    @abstractmethod
    def sample(self) -> E:
        """A ready-made encounter."""

    def prepared_samples(self) -> tuple[E, ...]:
        """Scenes that wait for the sample's party."""
        return ()

    @abstractmethod
    def show_table(self, encounter: E, seen: E, /) -> E:
        """Add to `seen`, which holds the cast, notes and zones in sight, what the table may see.

        Build it up field by field: whatever is not named stays secret.
        """

    @abstractmethod
    def check(self, encounter: E, /) -> None:
        """Refuse a loaded encounter whose parts do not fit together."""

    def show_narrator(self, encounter: E, /) -> E:
        """Take out what is secret even from the Narrator."""
        return encounter

    def settle(self, before: E, after: E, context: Context, /) -> E:
        """Runs after every command, to follow up on it: a character may have left or changed."""
        return after

    def for_scene(self, encounter: E, /) -> "Game[E]":
        """Where a scene holds its own rules, the game with the sample and columns for those."""
        return self

    def carry_over(self, source: E, encounter: E, /) -> E:
        """`encounter`, with what its whole campaign shares. `source` is where the party is."""
        return encounter

    def at_rest(self, encounter: E, /) -> E:
        """What a players' link carries: the table's view, with nothing in mid-play."""
        return self.visible_cast(encounter)

    def sequel(self, encounter: E, title: str, /) -> E:
        """The next encounter, which the party enters as they left this one.

        Whatever has been dealt to them goes along. Refuse if that cannot be known yet.
        """
        encounter = self.ending().run(encounter, Context(NARRATOR, Random()))
        leaving = (c for c in encounter.cast if c.turncoat or (c.is_protagonist and c.is_dead))
        following = self.encounter_type(
            title=title,
            id=formats.unique_name(),
            cast=tuple(member for member in encounter.protagonists if not member.is_dead),
            away=encounter.away,
            gone=(*encounter.gone, *(c.as_member() for c in leaving)),
            party_gear=encounter.party_gear,
            unrevealed=encounter.unrevealed,
            shown_anyway=encounter.shown_anyway,
        )
        return keeping_secrets(encounter, following)

    # What is the same for all.

    def apply(
        self,
        encounter: E,
        command: Command[E],
        actor: Actor,
        rng: Random,
        settings: Settings = USUAL_SETTINGS,
    ) -> Applied[E] | Refusal:
        context = Context(actor, rng, settings=settings)
        try:
            view = self.view(encounter, actor)
            (moves := self.moves(view, actor)).require_fresh(command)
            require(actor.may(command, view), "That move is not yours to make.")
            if actor.proposes and not settings.confirms_all:
                context.is_trusted = moves.is_ordinary(command)
            after = zone_rules.following_cast(encounter, command.run(encounter, context))
            if after.zones is not encounter.zones:
                after.check_scene()
            after = self.settle(encounter, after, context)
            after = gear_rules.following_play(encounter, after, context)
            after = clue_rules.following_play(encounter, after, moves.attempt, context)
        except Refused as refused:
            is_held = not actor.is_narrator and self.gate(encounter).holds(str(refused))
            return Refusal("That cannot be done now." if is_held else str(refused))
        if after.round_name != encounter.round_name:
            # Not from `rng`, which may be seeded, and would then give it again after an undo.
            after = replace(after, round_id=formats.unique_name())
        after = keeping_secrets(encounter, _with_latest(encounter, after))
        # To hold back what a player typed would tell them that they had guessed a name.
        if not actor.is_narrator and (typed := self.gate(after).held_in(command)):
            after = showing(after, typed)
        return Applied(after, tuple(map(self.gate(after).noted, context.entries)), context.final)

    def view(self, encounter: E, actor: Actor) -> E:
        if actor.is_narrator:
            return self.show_narrator(encounter)
        return self.gate(encounter).passing(self.ungated(encounter))

    def snapshot(self, encounter: E) -> E:
        return self.gate(encounter).passing(self.at_rest(encounter))

    def gate(self, encounter: E) -> Gate:
        """A move, its view and its log all ask for the same one."""
        if self._gated is None or self._gated[0] is not encounter:
            self._gated = encounter, Gate.of(encounter, self.vocabulary)
        return self._gated[1]

    def ungated(self, encounter: E) -> E:
        """The table's view, with whatever text the gate may yet hold back."""
        seen = self.visible_cast(encounter)
        if encounter.always_grazes:
            seen = replace(seen, always_grazes=True)
        seen = replace(seen, group_check=encounter.group_check, toss=encounter.toss)
        latest = _in_sight(encounter, encounter.latest)
        return self.show_table(encounter, replace(seen, latest=latest, round_id=encounter.round_id))

    def visible_cast(self, encounter: E) -> E:
        return self.encounter_type(
            title=encounter.title,
            id=encounter.id,
            cast=tuple(c.for_table() for c in encounter.cast if not c.hidden),
            party_gear=encounter.party_gear,
            notes=notes.for_table(encounter.notes),
            campaign_notes=notes.for_table(encounter.campaign_notes),
            recap=encounter.recap,
            picture=encounter.picture,
            handouts=tuple(each for each in encounter.handouts if each.public),
            clocks=tuple(c for c in encounter.clocks if not c.secret),
            zones=encounter.zones_in_sight(),
        )

    def save(self, encounter: E) -> Document:
        return formats.document(game=self.key, encounter=formats.plain(encounter))

    def load(self, document: Document, *, whole: bool = False) -> E:
        """Unless it must be `whole`, it may be a view, in which secret characters have no sheet."""
        require(document.get("game") == self.key, "This belongs to another game.")
        match document:
            case {"encounter": {"cast": list(unread)}}:
                # Reading a vast cast would take a phone minutes, so it is counted first.
                require_cast_size(len(unread))
        encounter = formats.typed(document.get("encounter"), self.encounter_type)
        absent = (*encounter.away, *encounter.gone)
        everyone = len(encounter.cast) + len(absent)
        require(len(encounter.ids) == everyone, "Two characters share an id.")
        require(all(c.is_protagonist for c in absent), "Only one of the party can be away.")
        for character in (*encounter.cast, *absent):
            may_be_masked = character.is_secret and not whole
            require(character.sheet or may_be_masked, f"{character.name}'s scores are missing.")
        actions = encounter.actions
        require(len({action.id for action in actions}) == len(actions), "Two actions share an id.")
        named = (who for action in actions for who in action.plan.involved)
        require(all(who in encounter for who in named), "An action names someone who is not here.")
        encounter.check_scene()
        self.check(encounter)
        return encounter

    def read_command(self, data: Any) -> Command[E]:
        """The inverse of `write_command`."""
        require(isinstance(data, list) and len(data) == 2, "That is not a move.")
        kind = self.command_types.get(formats.typed(data[0], str))
        require(kind, "This game has no such move.")
        command: Command[E] = formats.typed(data[1], self.command_types[data[0]])
        return command

    @cached_property
    def command_types(self) -> dict[str, Any]:
        shared = (kind for each in _SHARED for kind in each.COMMANDS)
        kinds: tuple[Any, ...] = (*shared, self.ending, self.moves.attempt, *self.commands)
        # The commands that carry characters are generic in the game's own kind.
        return {k.__name__: k[self.character_type] if k.__parameters__ else k for k in kinds}

    @cached_property
    def phrasebooks(self) -> Phrasebooks:
        shared = dict.fromkeys(each.Said for each in _SHARED)
        return (*shared, self.encounter_type.accounts, self.phrases)


AnyGame = Game[Any]


def _with_latest(before: E, after: E) -> E:
    """A hidden draw leaves the table looking at what it was looking at."""
    old = {action.id: action for action in before.actions}
    moved = tuple(a.id for a in after.actions if a.is_begun and a != old.get(a.id))
    staying = tuple(action.id for action in after.actions if action.id in before.latest)
    if not moved:
        latest = staying
    else:
        latest = moved if _in_sight(after, moved) else (*_in_sight(after, staying), *moved)
    return after if latest == after.latest else replace(after, latest=latest)


def _in_sight(encounter: E, actions: tuple[str, ...]) -> tuple[str, ...]:
    seen = (a for a in encounter.actions if a.id in actions and not encounter.is_hidden(a.plan))
    return tuple(action.id for action in seen)


def write_command(command: Command[Any]) -> list[Any]:
    return [type(command).__name__, formats.plain(command)]
