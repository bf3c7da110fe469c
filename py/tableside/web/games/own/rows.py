"""Rows of a form that keep their order and their ids, so that other fields can refer to them."""

from collections.abc import Sequence
from typing import Generic, TypeVar

from tableside.web.ui.forms import Form
from tableside.web.ui.taps import Attributes

T = TypeVar("T")


class Rows(Generic[T]):
    """An old item's id is its old place. A new one's has never been used, so it starts blank."""

    def __init__(self, form: Form, key: str, old: Sequence[T]) -> None:
        self._form, self._key, self._old = form, key, old
        usual = " ".join(map(str, (len(old), *range(len(old)))))
        self._fresh, *self.ids = map(int, form.value(key, usual).split())

    def form(self, row: int) -> Form:
        return self._form.within(self._key).within(row)

    def old(self, row: int) -> T | None:
        return self._old[row] if row < len(self._old) else None

    def adding(self, place: int) -> Attributes:
        return self._setting(self._fresh + 1, *self.ids[:place], self._fresh, *self.ids[place:])

    def removing(self, row: int) -> Attributes:
        return self._setting(self._fresh, *(each for each in self.ids if each != row))

    def _setting(self, *numbers: int) -> Attributes:
        return self._form.setting(self._key, " ".join(map(str, numbers)))
