"""Which tab runs a table. Plain http has no locks, and two that answered would fight over it."""

from tableside.table.format import formats
from tableside.web.library.library import Library

_STAND_IN = "stand-in "


class Claim:
    """The last tab to become able has it, but one that shows anything else only stands in."""

    def __init__(self, library: Library, campaign: str) -> None:
        self._library = library
        self._name = f"live/tab/{campaign}"
        self._tab = formats.unique_name()
        self._has_claimed = False
        self.is_at_table = False

    def take(self) -> None:
        self._library.remember(self._name, self._signature)
        self._has_claimed = True

    def hold(self) -> bool:
        """Whether this tab has it, after taking it if that is its right."""
        holder = self._library.recall(self._name)
        outranks = self.is_at_table and holder.startswith(_STAND_IN)
        has_moved = self._is_mine and holder != self._signature
        if not (holder and self._has_claimed) or outranks or has_moved:
            self.take()
        return self._is_mine

    def give_up(self) -> None:
        if self._is_mine:
            self._library.remember(self._name, "")
        self._has_claimed = False

    @property
    def _signature(self) -> str:
        return _STAND_IN * (not self.is_at_table) + self._tab

    @property
    def _is_mine(self) -> bool:
        return self._library.recall(self._name).endswith(self._tab)
