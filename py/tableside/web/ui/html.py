"""HTML from Python, escaped by default. Any name that is not defined here is an element.

    h.p(".hint", title=name)["Tap ", h.b[name], hurt and " to heal them"]

Calling sets attributes, and indexing sets children. The notation is htpy's, but each element
becomes text at once, which halves the time that Python takes over a tap.
"""

from collections.abc import Iterable, Mapping
from functools import cache, lru_cache
from html import escape
from typing import TypeAlias

from tableside.table.model.words import in_reading_order


class Markup(str):
    """Text that is already HTML."""

    __slots__ = ()


Node: TypeAlias = "Element | str | int | Iterable[Node] | None"
"""None, True and False show nothing, so that `condition and node` works."""
Attribute: TypeAlias = str | int | Iterable[str | bool | None] | None
"""None and False leave an attribute out. A list, for `class_`, keeps its non-empty strings."""

_VOID = ("input", "br", "img")


class Element:
    __slots__ = ("_name", "_opening")

    def __init__(self, name: str, attributes: str = "") -> None:
        self._name = name
        self._opening = f"<{name}{attributes}>"

    def __call__(self, *given: str | Mapping[str, Attribute], **named: Attribute) -> "Element":
        """Takes "#id.class", mappings, and keywords such as `class_` and `aria_label`."""
        attributes = ""
        for each in given:
            if isinstance(each, str):
                attributes += _shorthand(each)
            else:
                attributes += "".join([_attribute(name, value) for name, value in each.items()])
        for keyword, value in named.items():
            if value is not None:
                attributes += _attribute(_attribute_name(keyword), value)
        return Element(self._name, attributes)

    def __getitem__(self, children: Node) -> Markup:
        inside = _as_typed(children) if self._name == "textarea" else render(children)
        return Markup(f"{self._opening}{inside}</{self._name}>")

    def __str__(self) -> str:
        return self._opening if self._name in _VOID else self[None]


def render(node: Node) -> str:
    if isinstance(node, str):
        return node if type(node) is Markup else _text(node)
    if node is None or node is False or node is True:
        return ""
    if isinstance(node, (Element, int)):
        return str(node)
    return "".join([child if type(child) is Markup else render(child) for child in node])


def __getattr__(name: str) -> Element:
    if name.startswith("_"):
        raise AttributeError(name)
    element = globals()[name] = Element(name.replace("_", "-"))
    return element


def _attribute(name: str, value: Attribute) -> str:
    if isinstance(value, str):
        return f' {name}="{_escaped(value)}"'
    if value is None or isinstance(value, bool):
        return f" {name}" if value else ""
    if isinstance(value, int):
        return f' {name}="{value}"'
    return _attribute(name, " ".join([word for word in value if word and isinstance(word, str)]))


# Screens say the same things again and again.
_escaped = lru_cache(maxsize=2048)(escape)


@lru_cache(maxsize=2048)
def _text(words: str) -> str:
    return escape(in_reading_order(words))


def _as_typed(node: Node) -> str:
    """What a text box holds is read back, so it must not gain or lose a mark."""
    if isinstance(node, str):
        return escape(node)
    return "".join(map(_as_typed, node)) if isinstance(node, Iterable) else render(node)


@cache
def _attribute_name(keyword: str) -> str:
    return keyword.removesuffix("_").replace("_", "-")


@lru_cache(maxsize=256)
def _shorthand(selector: str) -> str:
    element_id, *classes = selector.removeprefix("#").split(".")
    return _attribute("id", element_id or None) + _attribute("class", classes or None)
