"""A card or some dice that belong to nobody, for when the story needs a bit of chance."""

from dataclasses import dataclass

from tableside.table.model.refusals import require, require_in

DICE = range(1, 7)
SIDES = range(2, 101)
FULL_DECK = tuple(f"{rank}{suit}" for rank in ("A", *range(2, 11), *"JQK") for suit in "♠♥♦♣")


@dataclass(frozen=True)
class Toss:
    card: str = ""
    """Such as "10♠". With none, it is dice."""
    sides: int = 6
    faces: tuple[int, ...] = ()
    number: int = 0
    """Tells it from the toss before, which may have fallen the same way."""

    def __post_init__(self) -> None:
        require(not self.card or self.card in FULL_DECK, "There is no such card.")
        require_in(self.sides, SIDES, "A die's sides")
        require_in(len(self.faces), range(1) if self.card else DICE, "The number of dice")
        for face in self.faces:
            require_in(face, range(1, self.sides + 1), "A die")

    @property
    def name(self) -> str:
        return "A card" if self.card else dice_name(len(self.faces), self.sides)

    @property
    def result(self) -> str:
        return self.card or str(sum(self.faces))


def dice_name(dice: int, sides: int) -> str:
    return f"{dice if dice > 1 else ''}d{sides}"
