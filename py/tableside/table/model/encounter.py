"""An encounter and its cast. Each game extends these three classes with its own fields."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cached_property
from typing import Any, ClassVar, Generic, Self, TypeVar

from tableside.table.model.actions import A, Plan
from tableside.table.model.clocks import Clock, require_clocks
from tableside.table.model.effects import Effect, in_sight, require_effects
from tableside.table.model.emblems import Colour, Emblem
from tableside.table.model.facts import Clause, Phrase, Who
from tableside.table.model.gear import Thing, UnseenUse, require_gear
from tableside.table.model.handouts import Handout, require_handouts
from tableside.table.model.notes import Note, for_table, require_notes, require_text
from tableside.table.model.pictures import Picture
from tableside.table.model.ready_checks import GroupCheck, ReadyCheck, require_checks
from tableside.table.model.refusals import Refused, require
from tableside.table.model.tosses import Toss
from tableside.table.model.unchanging import Unchanging
from tableside.table.model.validation import require_id, require_name, require_short
from tableside.table.model.words import listed
from tableside.table.model.zones import Zone, require_zones, steps_from

LARGEST_CAST = 200
MOST_ABSENT = 500


def require_cast_size(size: int) -> None:
    require(size <= LARGEST_CAST, f"A cast can hold at most {LARGEST_CAST} characters.")


class Role(StrEnum):
    PROTAGONIST = "protagonist"
    ANTAGONIST = "antagonist"
    NEUTRAL = "neutral"


DESCRIBED = (
    *("name", "role", "companion", "sheet", "open_scores", "hidden"),
    *("emblem", "colour", "portrait", "concept", "gear", "notes"),
)
"""The fields of a character that their form edits. Play leaves all but gear alone."""


class Sheet(Unchanging):
    """A character's scores, which their form edits and play leaves alone."""


@dataclass(frozen=True, kw_only=True)
class Character(Unchanging):
    """A member of the cast. Fields that a game adds default to a fresh, unhurt character."""

    id: str
    name: str
    role: Role = Role.PROTAGONIST
    companion: bool = False
    """One of the party who is nobody's hero, such as a dog, and so earns no experience."""
    turncoat: bool = False
    """They were one of the party until they were given another role, so the party keeps them."""
    sheet: Sheet | None = None
    """None in a view that may not know the scores."""
    open_scores: bool = False
    hidden: bool = False
    looks: str = ""
    """Stands in for the wounds when there is no sheet."""
    emblem: Emblem | None = None
    """With none, their token has the one that their name suggests."""
    colour: Colour | None = None
    """With none, their token has their side's."""
    portrait: Picture | None = None
    """It takes the emblem's place, on a phone that has it."""
    concept: str = ""
    gear: tuple[Thing, ...] = ()
    notes: tuple[Note, ...] = ()
    effects: tuple[Effect, ...] = ()

    def __post_init__(self) -> None:
        require_id(self.id)
        require_name(self.name)
        require_short(self.looks, "A character's looks")
        require(not (self.hidden and self.is_protagonist), "A player's character cannot be hidden.")
        require(self.is_protagonist or not self.companion, "A companion is on the party's side.")
        require_text(self.concept, "A concept")
        require_notes(self.notes)
        if self.gear:
            require_gear(self.gear)
        if self.effects:
            require_effects(self.effects, self.name)

    @cached_property
    def is_protagonist(self) -> bool:
        return self.role is Role.PROTAGONIST

    @property
    def has_been_member(self) -> bool:
        return self.is_protagonist or self.turncoat

    @property
    def is_dead(self) -> bool:
        return False

    @property
    def is_secret(self) -> bool:
        """Whether the table is kept from this character's scores."""
        return self.hidden or not (self.is_protagonist or self.open_scores)

    @property
    def means(self) -> tuple[Sequence[Any], ...]:
        """What can use gear up, such as their attacks: lists of one kind each, all with names."""
        return ()

    def as_fact(self) -> Who:
        return Who(self.id, self.name)

    def is_foe_of(self, other: "Character") -> bool:
        """Whether `other` would pick them as a target. A bystander has no foes, and is nobody's."""
        return {self.role, other.role} == {Role.PROTAGONIST, Role.ANTAGONIST} and not self.hidden

    def appearance(self) -> str:
        """How hurt they look to someone who cannot see their sheet."""
        return self.looks

    def afresh(self) -> Self:
        """As the character form describes them, before any play."""
        return type(self)(id=self.id, **{name: getattr(self, name) for name in DESCRIBED})

    def rested(self) -> Self:
        """As the next scene finds them."""
        return self

    def described_as(self, edited: Self) -> Self:
        turncoat = self.has_been_member and not edited.is_protagonist
        described = {name: getattr(edited, name) for name in DESCRIBED}
        return replace(self, turncoat=turncoat, **described)

    def as_member(self) -> Self:
        return replace(self, role=Role.PROTAGONIST, turncoat=False, hidden=False, open_scores=False)

    def as_companion(self) -> Self:
        return replace(self.as_member(), companion=True)

    def masked(self) -> Self:
        """All that the table learns of a secret character."""
        return type(self)(
            id=self.id,
            name=self.name,
            role=self.role,
            looks=self.appearance(),
            emblem=self.emblem,
            colour=self.colour,
            portrait=self.portrait,
            notes=for_table(self.notes),
            effects=in_sight(self.effects, scores_shown=False),
        )

    def for_table(self) -> Self:
        if self.is_secret:
            return self.masked()
        if not (self.notes or self.effects):
            return self
        effects = in_sight(self.effects, scores_shown=True)
        return replace(self, notes=for_table(self.notes), effects=effects)


C = TypeVar("C", bound=Character)


@dataclass(frozen=True, kw_only=True)
class Encounter(Unchanging, Generic[C, A]):
    """Everything that undo restores. A view of an encounter is an encounter with less in it."""

    title: str
    id: str = ""
    """Tells it from the other encounters of its campaign."""
    cast: tuple[C, ...] = ()
    away: tuple[C, ...] = ()
    """Members of the party who are sitting out. They are in no scene, and in no player's view."""
    gone: tuple[C, ...] = ()
    """Those who have retired, died or been removed, kept in case they return."""
    party_gear: tuple[Thing, ...] = ()
    """Money and loot that is nobody's in particular."""
    unseen_uses: tuple[UnseenUse, ...] = ()
    round_id: str = field(default="", compare=False)
    """Renewed whenever a round begins or ends. Unlike a round's name, it never comes again."""
    actions: tuple[A, ...] = ()
    latest: tuple[str, ...] = ()
    """The actions whose cards, dice or bids moved last, which is what everyone is looking at."""
    zones: tuple[Zone, ...] = ()
    way_in: str = ""
    """The zone that the party arrives in, if the Narrator has chosen one."""
    effects_used: tuple[Effect, ...] = ()
    """The latest that were put on anyone by hand, to be offered again."""
    accounts: ClassVar[type[Phrase]]
    """The phrases in which it gives an `account` of a plan."""
    has_rules_for_zones: ClassVar[bool] = False
    """Without any, players move their own tokens as they please."""
    notes: tuple[Note, ...] = ()
    campaign_notes: tuple[Note, ...] = ()
    """Copies of those that are for the table, which sees only the scene."""
    recap: tuple[Note, ...] = ()
    """Between scenes, the last one's title and moments, which a view borrows."""
    always_grazes: bool = False
    """The campaign's setting, which a view borrows so that its odds can count on it."""
    picture: Picture | None = None
    handouts: tuple[Handout, ...] = ()
    clocks: tuple[Clock, ...] = ()
    checks: tuple[ReadyCheck, ...] = ()
    clue_givers: tuple[str, ...] = ()
    """The actions whose success handed out a clue that its finder did not have already."""
    group_check: GroupCheck | None = None
    toss: Toss | None = None
    unrevealed: tuple[str, ...] = ()
    """The names of those who left the story while hidden, which are still secrets."""
    kinds_met: tuple[str, ...] = ()
    """Such as "Hound", once the last hound in sight has left and another is still hidden."""
    shown_anyway: tuple[int, ...] = ()
    """Checksums of the texts that the table may read although they name someone hidden."""

    def __post_init__(self) -> None:
        require_name(self.title, "A title")
        require_short(self.id, "A scene's id")
        require_cast_size(len(self.cast))
        require(
            len(self.away) + len(self.gone) <= MOST_ABSENT,
            f"A party can keep at most {MOST_ABSENT} who are away or gone. Forget one first.",
        )
        require_gear(self.party_gear)
        require_notes(self.campaign_notes)
        require_handouts(self.handouts)
        require_clocks(self.clocks)
        require_checks(self.checks)
        require_notes(self.notes)

    @cached_property
    def by_id(self) -> dict[str, C]:
        return {character.id: character for character in self.cast}

    def __contains__(self, who: object) -> bool:
        return who in self.by_id

    def __getitem__(self, who: str) -> C:
        if who not in self.by_id:
            raise Refused("That character is not in the cast.")
        return self.by_id[who]

    @property
    def protagonists(self) -> tuple[C, ...]:
        return tuple(character for character in self.cast if character.is_protagonist)

    @property
    def members(self) -> tuple[C, ...]:
        """The whole party: present, away and gone."""
        return (*self.protagonists, *self.away, *self.gone)

    @property
    def ids(self) -> set[str]:
        """Those that nobody new may have."""
        return {character.id for character in (*self.cast, *self.away, *self.gone)}

    @cached_property
    def scores_shown(self) -> frozenset[str]:
        """Whose scores the table sees."""
        return frozenset(character.id for character in self.cast if not character.is_secret)

    def with_scores_closed(self) -> Self:
        """As it would be if the table were shown no foe's scores."""
        if not any(character.open_scores for character in self.cast):
            return self
        return replace(self, cast=tuple(replace(c, open_scores=False) for c in self.cast))

    def with_character(self, changed: C) -> Self:
        return replace(self, cast=tuple(changed if c.id == changed.id else c for c in self.cast))

    def characters(self, ids: Iterable[str]) -> list[C]:
        return [self[who] for who in ids]

    def names(self, ids: Iterable[str]) -> str:
        return listed(self[who].name for who in ids)

    def action(self, action_id: str) -> A:
        for action in self.actions:
            if action.id == action_id:
                return action
        raise Refused("That action is no longer on the table.")

    def with_action(self, changed: A) -> Self:
        actions = (changed if action.id == changed.id else action for action in self.actions)
        return replace(self, actions=tuple(actions))

    def without(self, actions: Iterable[A]) -> Self:
        gone = {action.id for action in actions}
        return replace(self, actions=tuple(a for a in self.actions if a.id not in gone))

    def is_hidden(self, plan: Plan) -> bool:
        return any(self[who].hidden for who in plan.involved)

    def used_up_by(self, plan: Plan) -> list[Thing]:
        """What the table cannot see leaves no mark on someone whom it can."""
        leader = self[plan.leader]
        things = [thing for thing in leader.gear if plan.means in thing.used_by]
        return [] if things and self.is_hidden(plan) and not leader.is_secret else things

    def lack(self, plan: Plan) -> str:
        """Such as "Tam has no Stones left.", if it would use up what is not there."""
        lacking = listed((thing.name for thing in self.used_up_by(plan) if not thing.count), "or")
        return lacking and f"{self[plan.leader].name} has no {lacking} left."

    def needs_leave(self, plan: Plan) -> bool:
        """Whether the Narrator must allow it. A foe's wait would tell the table what they lack."""
        return self[plan.leader].is_protagonist and bool(self.lack(plan))

    def zone(self, zone_id: str) -> Zone:
        for zone in self.zones:
            if zone.id == zone_id:
                return zone
        raise Refused("That zone is no longer in the scene.")

    @cached_property
    def _places(self) -> dict[str, Zone]:
        return {who: zone for zone in self.zones for who in zone.occupants}

    def zone_of(self, who: str) -> Zone | None:
        """None only in a scene with no zones."""
        return self._places.get(who, self.zones[0]) if self.zones else None

    @property
    def entrance(self) -> Zone | None:
        """The way in, or else the last zone that only the party stands in, or else the last."""
        chosen = [zone for zone in self.zones if zone.id == self.way_in]
        clear = [z for z in self.zones if all(c.is_protagonist for c in self.standing_in(z))]
        return (chosen or clear or self.zones)[-1] if self.zones else None

    def standing_in(self, zone: Zone) -> list[C]:
        return [character for character in self.cast if self.zone_of(character.id) is zone]

    def distance(self, who: str, other: str) -> int | None:
        """The fewest steps between two characters, or None if there is no way."""
        here, there = self.zone_of(who), self.zone_of(other)
        if here is there or not (here and there):
            return 0
        return steps_from(self.zones, here.id).get(there.id)

    def zones_in_sight(self) -> tuple[Zone, ...]:
        return tuple(
            replace(zone, occupants=tuple(c.id for c in self.standing_in(zone) if not c.hidden))
            for zone in self.zones
        )

    def check_scene(self) -> None:
        """Too slow for every change, so it is asked of what is loaded and of new zones."""
        require_zones(self.zones)
        require_effects(self.effects_used, "The list of effects used")

    # What each game says, for the life cycle of its actions.

    @property
    def round_name(self) -> str:
        """Such as "round 2". A move that was meant for one is not made in another."""
        return ""

    def is_mid_round(self, who: str, /) -> bool:
        """Whether an effect put on them now is spared the next counting down."""
        return bool(self.round_name)

    def account(self, plan: Any, /) -> Clause:
        """Who does what to whom."""
        raise NotImplementedError

    def describe(self, plan: Any, /) -> str:
        """Such as "Isa: Boat hook on Hound 1"."""
        return self.account(plan).in_words()

    def obstacle(self, plan: Any, /) -> str:
        """Why a plan cannot be carried out as things stand, if it cannot."""
        return ""

    def unsettled(self, action: A, /) -> str:
        """What the Narrator must settle before an action can be confirmed, if anything."""
        return self.obstacle(action.plan)

    def holds(self, action: A, /) -> str:
        """Why not even the Narrator can take an action off the table now, if they cannot."""
        return ""

    def competes(self, old: A, new: A, /) -> bool:
        """Whether `old` must go for `new` to come. What is hidden never disturbs what is seen."""
        shared = not set(old.plan.members).isdisjoint(new.plan.members)
        return shared and self.is_hidden(old.plan) == self.is_hidden(new.plan)

    def making_way(self, old: A, new: A, /) -> Self:
        return self.dropping(old)

    def dropping(self, action: A, /) -> Self:
        return self.without([action])


AnyEncounter = Encounter[Any, Any]
E = TypeVar("E", bound=AnyEncounter)
