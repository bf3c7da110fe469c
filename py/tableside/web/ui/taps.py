"""Buttons name their handler and its arguments as JSON, so the page needs only one listener."""

import json
from collections.abc import Awaitable, Callable
from typing import Concatenate, ParamSpec, Protocol, TypeVar

from tableside.web.ui.drafts import Draft


class Tab(Protocol):
    """What any handler may ask of the browser's tab in which it was tapped."""

    url: str
    notice: str
    picked: bytes
    """The file that was last chosen with a `widgets.file_picker`."""

    @property
    def draft(self) -> Draft: ...

    def give(self, command: object, then: str | None = None) -> None:
        """Give a command, as JSON. Once it has taken effect, `finish` at `then`."""

    def go(self, url: str) -> None: ...

    def finish(self, url: str) -> None:
        """Throw away this screen's form, with any move that it has waiting, and leave it."""

    def show_table_view(self, on: bool) -> None: ...


T = TypeVar("T", bound=Tab)
P = ParamSpec("P")
Attributes = dict[str, str]
Outcome = Awaitable[None] | None

_handlers: dict[str, Callable[..., Outcome]] = {}
_as_json = json.JSONEncoder(ensure_ascii=False).encode


def tap(handler: Callable[Concatenate[T, P], Outcome]) -> Callable[P, Attributes]:
    """Turn `handler(tab, ...)` into a function that gives the attributes of a button for it."""
    name = f"{handler.__module__.removeprefix('tableside.web.')}.{handler.__name__}"
    _handlers[name] = handler

    def attributes(*args: P.args, **kwargs: P.kwargs) -> Attributes:
        return {"data-tap": _as_json([name, args, kwargs])}

    return attributes


def run(tab: Tab, data: str) -> Outcome:
    name, args, kwargs = json.loads(data)
    return _handlers[name](tab, *args, **kwargs)


@tap
def leave_for(tab: Tab, url: str) -> None:
    tab.finish(url)
