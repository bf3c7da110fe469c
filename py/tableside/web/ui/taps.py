"""Buttons name their handler and its arguments as JSON, so the page needs only one listener."""

import json
from collections.abc import Awaitable, Callable
from typing import TYPE_CHECKING, Concatenate, ParamSpec

if TYPE_CHECKING:
    from tableside.web.app.app import App

P = ParamSpec("P")
Attributes = dict[str, str]
Outcome = Awaitable[None] | None

_handlers: dict[str, Callable[..., Outcome]] = {}


def tap(handler: Callable[Concatenate["App", P], Outcome]) -> Callable[P, Attributes]:
    """Turn `handler(app, ...)` into a function that gives the attributes of a button for it."""
    name = f"{handler.__module__.removeprefix('tableside.web.')}.{handler.__name__}"
    _handlers[name] = handler

    def attributes(*args: P.args, **kwargs: P.kwargs) -> Attributes:
        return {"data-tap": json.dumps([name, args, kwargs], ensure_ascii=False)}

    return attributes


def run(app: "App", data: str) -> Outcome:
    name, args, kwargs = json.loads(data)
    return _handlers[name](app, *args, **kwargs)
