"""An action on the table: its plan, its timing, and its hands as they fall."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum
from functools import cached_property
from itertools import chain
from typing import Self, final

from tableside.games.storyhammer.model.blows import Blow, Wound, listed_percent
from tableside.games.storyhammer.model.cards import (
    ACE,
    NATURAL_TEN,
    PROBABILITY_DECK,
    Card,
    cards_of,
)
from tableside.games.storyhammer.model.characters import require_perk_cards
from tableside.games.storyhammer.model.hands import Grade, Reading, cheapest_play, read
from tableside.games.storyhammer.model.plans import LARGEST_SIDE, Half, Plan
from tableside.games.storyhammer.model.sheets import ABILITY_SCORES, SHARES, SPEEDS, Attack, Stage
from tableside.table.model import actions
from tableside.table.model.ledger import Ledger
from tableside.table.model.refusals import require, require_in
from tableside.table.model.unchanging import Unchanging

RESULTS = range(1, 31)
PARTIAL_SHARES = {Grade.ONE_SHORT: range(50, 76), Grade.TWO_SHORT: range(25, 51)}


class Step(StrEnum):
    """What an action is waiting for."""

    DRAW = "draw"
    PERKS = "perks"
    PARTIAL = "partial"
    RESISTANCE = "resistance"
    RESISTANCE_PERKS = "resistance_perks"
    DONE = "done"


class Pace(StrEnum):
    FASTER = "faster"
    PLANNED = "planned"
    SLOWER = "slower"
    BIDE = "bide"

    @property
    def stages(self) -> int:
        """How many stages later it makes an action."""
        return {Pace.FASTER: -1, Pace.SLOWER: 1}.get(self, 0)


@dataclass(frozen=True)
class Call:
    """A result called out by a player who keeps their own cards. 1 is an Ace."""

    result: int
    botch: bool = False
    natural_ten: bool = False

    def __post_init__(self) -> None:
        require_in(self.result, RESULTS, "The result")
        require(not self.botch or self.result == ACE, "A botch is nothing but Aces.")

    def made_by(self, participants: int) -> Self:
        """One character's result is their best card, which says more than a group's does."""
        if participants > 1:
            return self
        possible = self.result >= NATURAL_TEN.rank or not self.natural_ten
        require(possible, "With the 10♠ in hand, the result is at least 10.")
        return replace(self, botch=self.result == ACE)

    def weakest_hand(self, participants: int) -> tuple[Card, ...]:
        """The least that the call vouches for: as Perk Cards go, a hand that held no better."""
        if self.result == ACE:
            # A group that did not botch has a card of some value, though not one each.
            return cards_of([ACE if self.botch else 2])
        return cards_of([min(self.result, NATURAL_TEN.rank)]) * participants


@final
@dataclass(frozen=True)
class Hand(Unchanging):
    """One side's draw. Before it is drawn, it holds only what its odds depend on."""

    difficulty: Ledger | None = None
    """None where it is secret."""
    sizes: tuple[int, ...] = ()
    cards: tuple[tuple[Card, ...], ...] = ()
    """Each participant's, as they fell."""
    real: bool = False
    """Tapped in from a real deck, so that the suits are not known."""
    call: Call | None = None
    perks: tuple[Card, ...] = ()
    standing: tuple[str, ...] = ()
    """Who will play no more Perk Cards on it."""
    grade: Grade | None = None
    ruled: bool = False

    def __post_init__(self) -> None:
        require(len(self.sizes) <= LARGEST_SIDE, "A hand has too many participants.")
        for size in self.sizes:
            require_in(size, ABILITY_SCORES, "A number of cards")
        require(
            not self.cards or tuple(map(len, self.cards)) == self.sizes,
            "A hand has the wrong number of cards.",
        )
        for cards in self.cards:
            require(
                len(set(cards).intersection(PROBABILITY_DECK)) == len(cards),
                "A Probability Deck cannot deal that hand.",
            )
        require_perk_cards(self.perks)

    @cached_property
    def target(self) -> int:
        return self.difficulty.value if self.difficulty else 0

    @property
    def drawn(self) -> tuple[Card, ...]:
        return tuple(chain.from_iterable(self.cards))

    @property
    def succeeded(self) -> bool:
        return self.grade is Grade.SUCCESS

    @property
    def has_natural_ten(self) -> bool:
        return self.call.natural_ten if self.call else NATURAL_TEN in self.drawn

    @property
    def result(self) -> int | None:
        """The weakest value that counts, after Perk Cards."""
        if self.call and not self.perks:
            return self.call.result
        return self.reading().result

    def reading(self, *more_perks: Card) -> Reading:
        drawn, perks = self._judged()
        return read(drawn, perks + more_perks, len(self.sizes), self.target)

    def saving_play(self, held: Sequence[Card]) -> tuple[Card, ...] | None:
        """The cheapest of `held` that make it a success, if any do."""
        return cheapest_play(*self._judged(), held, len(self.sizes), self.target)

    def best_play(self, held: Sequence[Card]) -> tuple[Card, ...]:
        """The cheapest of `held` that bring a hand which cannot succeed as near as they can."""
        drawn, perks = self._judged()
        nearer = (
            cheapest_play(drawn, perks, held, len(self.sizes), self.target - n) for n in (1, 2)
        )
        return next((play for play in nearer if play is not None), ())

    def graded(self) -> Self:
        return replace(self, grade=self.reading().grade)

    def _judged(self) -> tuple[tuple[Card, ...], tuple[Card, ...]]:
        """The cards drawn, and the Perk Cards on them."""
        if self.call is None:
            return self.drawn, self.perks
        # No card is worth more than 10, so a higher call had face cards of the player's own.
        own = (Card("JS"),) * (self.call.result - NATURAL_TEN.rank) * len(self.sizes)
        return self.call.weakest_hand(len(self.sizes)), self.perks + own


@dataclass(frozen=True)
class Reward:
    who: str
    card: Card | None = None
    """None once it can no longer be taken back, or if the app gave no card."""


@dataclass(frozen=True)
class Action(actions.Action):
    plan: Plan
    in_round: bool = False
    paces: tuple[Pace, ...] = ()
    """One for each side, once any has adjusted."""
    bided: bool = False
    not_before: Stage = Stage.BIDED
    """An action declared late cannot go back to a stage that has ended."""
    step: Step = Step.DRAW
    hands: tuple[Hand, ...] = ()
    """One for each side, from the draw on. The table's view has them before it too."""
    partial: int | None = None
    rewards: tuple[Reward, ...] = ()
    deadlocked: bool = False
    """A stalemate in which neither side can reach its target. Both sides must be told."""
    attack: Attack | None = None
    """The attack as its sheet stood at the draw."""
    resistance: Hand | None = None
    blow: Blow | None = None
    landed: bool = False
    wound: Wound | None = None
    """Once it has landed. The table's view has it before that too, and `at_stake`."""
    at_stake: tuple[int, ...] = ()
    """While Resistance is undecided, the trauma that each `Grade` of it would let through."""
    arrival: str = ""
    """The zone that a move gets to, unless it stays put."""
    slipped: bool = False

    def __post_init__(self) -> None:
        super().__post_init__()
        sides = len(self.plan.sides)
        require(len(self.paces) in (0, sides), "An action needs one pace for each side.")
        require(
            len(self.hands) == sides or not (self.hands or self.is_drawn),
            "An action needs one hand for each side.",
        )
        require_in(self.partial or 0, SHARES, "A partial success")
        for side in range(sides):
            require(self.allows(self.pace(side), side), "This action cannot go at that pace.")

    @property
    def is_drawn(self) -> bool:
        return self.step is not Step.DRAW

    @property
    def is_begun(self) -> bool:
        return self.is_drawn

    @property
    def is_open(self) -> bool:
        """Drawn, and waiting for someone's choice."""
        return self.step not in (Step.DRAW, Step.DONE)

    @property
    def is_biding(self) -> bool:
        return Pace.BIDE in self.paces

    @cached_property
    def stage(self) -> Stage:
        """A joint action waits for its slowest participant."""
        if self.bided:
            return self.not_before
        speeds = (side.speed + self.pace(at).stages for at, side in enumerate(self.plan.sides))
        return Stage(max(self.not_before, *speeds))

    @property
    def winner(self) -> int | None:
        """The side that won a contest."""
        succeeded = [side for side, hand in enumerate(self.hands) if hand.succeeded]
        return succeeded[0] if len(succeeded) == 1 else None

    @property
    def is_stalemate(self) -> bool:
        return self.plan.is_contest and self.step is Step.DONE and self.winner is None

    @property
    def is_over(self) -> bool:
        return self.step is Step.DONE and not self.is_stalemate

    @property
    def may_be_drawn_again(self) -> bool:
        """A snapshot cannot know whether its half of a contest was a stalemate."""
        return self.is_stalemate or (self.plan.half is Half.CONTEST and self.step is Step.DONE)

    @property
    def is_hit(self) -> bool:
        return self.hands[0].succeeded or self.partial is not None

    @property
    def listed_percent(self) -> int | None:
        """The trauma that the attack lists for the hand that was drawn."""
        grade = self.hands[0].grade
        return listed_percent(self.attack, grade) if self.attack and grade else None

    @property
    def drawers(self) -> tuple[str, ...]:
        """Everyone who holds one of the `live_hands`."""
        return self.holders(0) if self.resistance else self.plan.members

    def pace(self, side: int) -> Pace:
        return self.paces[side] if self.paces else Pace.PLANNED

    def allows(self, pace: Pace, side: int) -> bool:
        if pace is Pace.PLANNED:
            return True
        if pace is Pace.BIDE:
            return self.in_round and not self.plan.is_contest
        traded = self.plan.sides[side].speed + pace.stages
        return self.in_round and not self.bided and traded in SPEEDS

    def at_pace(self, pace: Pace, side: int) -> Self:
        paces = tuple(pace if at == side else self.pace(at) for at in range(len(self.plan.sides)))
        return replace(self, paces=paces)

    def replanned(self, plan: Plan) -> Self:
        """The same action with a changed plan, keeping each pace that still makes sense."""
        action = replace(self, plan=plan, paces=())
        for side, pace in enumerate(self.paces[: len(plan.sides)]):
            if action.allows(pace, side):
                action = action.at_pace(pace, side)
        return action

    def with_hand(self, side: int, hand: Hand) -> Self:
        """Replace a hand of the draw that is under way, which may be the Resistance draw."""
        if self.resistance:
            return replace(self, resistance=hand)
        return replace(self, hands=(*self.hands[:side], hand, *self.hands[side + 1 :]))

    @property
    def live_hands(self) -> tuple[Hand, ...]:
        """The hands of the latest draw: the Resistance hand once there is one."""
        return (self.resistance,) if self.resistance else self.hands

    def holders(self, side: int) -> tuple[str, ...]:
        """Who holds one of the `live_hands`."""
        if self.resistance:
            return (self.plan.target,) if self.plan.target else ()
        return self.plan.sides[side].members
