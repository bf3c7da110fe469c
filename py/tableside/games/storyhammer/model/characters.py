"""A StoryHammer character: a sheet, and what play has done to them."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Any, Self

from tableside.games.storyhammer.model.cards import PERK_DECK, Card
from tableside.games.storyhammer.model.recovery import Carried
from tableside.games.storyhammer.model.sheets import Deck, SavedAction, Sheet
from tableside.games.storyhammer.model.vim import FELLED_AT, Life, Vim, life_with
from tableside.table.model import encounter
from tableside.table.model.refusals import Refused, require, require_in
from tableside.table.model.validation import require_name

MOST_PERK_CARDS = len(PERK_DECK) * encounter.LARGEST_CAST
POINTS = range(100_000)


@dataclass(frozen=True)
class Points:
    experience: int = 0
    flashbacks: int = 0


@dataclass(frozen=True)
class Purchase:
    """One step up in an ability or a lobe, and its price in experience."""

    score: str
    to: int
    cost: int
    is_lobe: bool = False

    def __post_init__(self) -> None:
        require_name(self.score, "A score's name")
        require_in(self.cost, POINTS, "A cost")

    def __str__(self) -> str:
        return f"{self.score} {self.to - 1} → {self.to} for {self.cost} experience"


@dataclass(frozen=True, kw_only=True)
class Character(encounter.Character):
    sheet: Sheet | None = None
    vim: Vim = Vim()
    life: Life = Life.CONSCIOUS
    life_ruled: bool = False
    """The Narrator set `life`. That stands until Life Support next changes, or for good if dead."""
    perks: tuple[Card, ...] = ()
    discards: tuple[Card, ...] = ()
    """The Perk Cards that they have played since the deck was last shuffled."""
    carried: Carried = Carried()
    experience: int = 0
    flashbacks: int = 0
    earned: Points = Points()
    """What this scene has paid them, or between scenes the last one."""
    asks: Purchase | None = None
    """What their player has asked to spend experience on."""

    def __post_init__(self) -> None:
        super().__post_init__()
        require_perk_cards(self.perks)
        require_perk_cards(self.discards)
        require(self.experience in POINTS and self.flashbacks in POINTS, "That is too many points.")
        if self.sheet and self.life_support < 0:
            raise Refused(
                f"{self.name} has {self.vim.spent} Vim outside Life Support, which is more than a "
                f"Max Vim of {self.sheet.max_vim}. Move some back first."
            )

    @property
    def scores(self) -> Sheet:
        if self.sheet is None:
            raise Refused(f"Only the Narrator knows {self.name}'s scores.")
        return self.sheet

    @property
    def saved(self) -> tuple[SavedAction, ...]:
        return self.scores.saved

    def with_saved(self, saved: tuple[SavedAction, ...]) -> Self:
        return replace(self, sheet=replace(self.scores, saved=saved))

    @property
    def means(self) -> tuple[Sequence[Any], ...]:
        return self.scores.attacks, self.scores.saved

    @property
    def life_support(self) -> int:
        return self.scores.max_vim - self.vim.spent

    @property
    def is_dead(self) -> bool:
        return self.life is Life.DEAD or self.vim.excess > 0

    @cached_property
    def is_lead(self) -> bool:
        """Only a Lead earns points and Perk Cards."""
        return self.is_protagonist and not self.companion

    @cached_property
    def can_act(self) -> bool:
        return self.life is Life.CONSCIOUS and not self.is_dead

    @property
    def deck(self) -> Deck:
        return self.sheet.deck if self.sheet else Deck.DEALT

    def with_vim(self, vim: Vim) -> Self:
        stands = vim.spent == self.vim.spent or self.life is Life.DEAD
        return replace(self, vim=vim, life_ruled=self.life_ruled and stands)

    def rested(self) -> Self:
        return replace(self, earned=Points())

    def reviewed(self) -> Self:
        """As the start of a round finds them."""
        if self.life_ruled or self.sheet is None or self.life is life_with(self.life_support):
            return self
        return replace(self, life=life_with(self.life_support))

    def appearance(self) -> str:
        if self.sheet is None:
            return self.looks
        if not self.can_act:
            return "Dead" if self.is_dead else "Unconscious"
        harm = self.vim.spent - sum(self.vim.devices.values())
        if harm == 0:
            return "Unhurt"
        if self.life_support <= FELLED_AT and not self.life_ruled:
            return "Felled"
        return "Badly hurt" if 2 * harm >= self.sheet.max_vim else "Hurt"

    def masked(self) -> Self:
        return replace(super().masked(), life=Life.DEAD if self.is_dead else self.life)


def require_perk_cards(cards: tuple[Card, ...]) -> None:
    require(len(cards) <= MOST_PERK_CARDS, "That is more Perk Cards than any table has.")
    for card in cards:
        require(card in PERK_DECK, f"The Perk Deck has no {card.label}.")
