"""An open list of named numbers, such as a character's abilities."""

from collections.abc import ItemsView, Iterator, Mapping, ValuesView

from tableside.table.model.refusals import require, require_in
from tableside.table.model.validation import require_name

MOST_SCORES = 60


class Scores(Mapping[str, int]):
    """A mapping that cannot change, so that it can be part of a frozen encounter."""

    __slots__ = ("_scores",)

    def __init__(self, scores: Mapping[str, int] | None = None, /, **named: int) -> None:
        self._scores = {**(scores or {}), **named}

    def __getitem__(self, name: str) -> int:
        return self._scores[name]

    def __iter__(self) -> Iterator[str]:
        return iter(self._scores)

    def __len__(self) -> int:
        return len(self._scores)

    # `Mapping` would do these two in Python, and they are called often.

    def items(self) -> ItemsView[str, int]:
        return self._scores.items()

    def values(self) -> ValuesView[int]:
        return self._scores.values()

    def __hash__(self) -> int:
        return hash(frozenset(self._scores.items()))

    def __repr__(self) -> str:
        return f"Scores({self._scores})"

    def plus(self, name: str, amount: int) -> "Scores":
        """These scores with `amount` added to one. A score that reaches 0 leaves the list."""
        changed = {**self._scores, name: self.get(name, 0) + amount}
        return Scores({key: score for key, score in changed.items() if score or key != name})

    def renamed(self, names: Mapping[str, str]) -> "Scores":
        """A renamed score takes the place of any that already had its new name."""
        kept = {name: score for name, score in self.items() if name not in names.values()}
        return Scores({names.get(name, name): score for name, score in kept.items()})

    def require_in(self, allowed: range) -> None:
        require(len(self) <= MOST_SCORES, f"A list can hold at most {MOST_SCORES} scores.")
        for name, score in self._scores.items():
            require_name(name, "A score's name")
            require_in(score, allowed, name)
