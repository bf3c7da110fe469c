"""Turning dataclasses into JSON's types and back, by their fields' annotations.

Reading is strict: "7" is not 7, a string is not a list, and an unknown field is an error.
cattrs would do the same, but every visit would wait for it to be imported.
"""

from collections.abc import Callable
from dataclasses import MISSING, fields, is_dataclass
from functools import cache
from types import NoneType, UnionType
from typing import Any, TypeVar, Union, get_args, get_origin

from tableside.table.scores import Scores

LARGEST_NUMBER = 2**53

Conversion = Callable[[Any], Any]


def plain(value: object) -> Any:
    """`value` as JSON's types, without the fields that hold their defaults."""
    kind: Any = type(value)
    return None if value is None else _writer(kind)(value)


@cache
def _writer(kind: Any) -> Conversion:
    origin, inner = get_origin(kind), get_args(kind)
    if isinstance(kind, TypeVar):
        return plain
    if origin in (UnionType, Union):
        return _or_none(_writer(_besides_none(kind)))
    if origin is tuple:
        write = _writer(inner[0])
        return lambda items: list(map(write, items))
    if origin is dict:
        write = _writer(inner[1])
        return lambda items: dict(zip(items, map(write, items.values()), strict=True))
    if kind is Scores:
        return lambda scores: dict(scores.items())
    if not is_dataclass(kind):
        return _scalar(kind)
    declared: tuple[Any, ...] = fields(kind)
    parts = [(field.name, _default(field), _writer(field.type)) for field in declared]
    return lambda whole: {
        name: write(value)
        for name, default, write in parts
        if (value := getattr(whole, name)) is not default and value != default
    }


@cache
def reader(kind: Any) -> Conversion:
    """The inverse of `plain` for `kind`. It passes on whatever a wrong shape happens to raise."""
    origin, inner = get_origin(kind), get_args(kind)
    if origin in (UnionType, Union):
        return _or_none(reader(_besides_none(kind)))
    if origin is tuple:
        read = reader(inner[0])
        return lambda data: tuple(map(read, _exactly(data, list)))
    if origin is dict:
        read_key, read = map(reader, inner)
        return lambda data: {read_key(k): read(v) for k, v in _exactly(data, dict).items()}
    if kind is Scores:
        read = reader(dict[str, int])
        return lambda data: Scores(read(data))
    build: Any = origin or kind
    if not is_dataclass(origin or kind):
        # An enum's or a card's constructor has its say too.
        scalar = _scalar(kind)
        return lambda data: build(_exactly(data, scalar))
    given = _type_arguments(kind, *getattr(build, "__orig_bases__", ()))
    parts = {field.name: reader(_filled_in(field.type, given)) for field in fields(build)}
    return lambda data: build(**{k: parts[k](v) for k, v in _exactly(data, dict).items()})


def _exactly(data: Any, kind: type) -> Any:
    if type(data) is not kind:
        raise TypeError(f"{data!r} is not {kind.__name__}")
    if isinstance(data, str):
        data.encode()  # Raises on half a surrogate pair, which could not be saved again.
    elif isinstance(data, int) and abs(data) > LARGEST_NUMBER:
        raise OverflowError
    return data


def _scalar(kind: type) -> type:
    for base in (bool, int, str):
        if issubclass(kind, base):
            return base
    raise TypeError(f"{kind.__name__} has no saved form")


def _or_none(convert: Conversion) -> Conversion:
    return lambda value: None if value is None else convert(value)


def _besides_none(union: Any) -> Any:
    [kind] = (each for each in get_args(union) if each is not NoneType)
    return kind


def _default(field: Any) -> object:
    return field.default if field.default_factory is MISSING else field.default_factory()


def _type_arguments(*kinds: Any) -> dict[Any, Any]:
    """What each type variable stands for. The first of `kinds` to say so decides."""
    given: dict[Any, Any] = {}
    for kind in reversed(kinds):
        variables = getattr(get_origin(kind), "__parameters__", ())
        given.update(zip(variables, get_args(kind), strict=False))
    return given


def _filled_in(kind: Any, given: dict[Any, Any]) -> Any:
    """`kind`, with its type variables replaced."""
    if isinstance(kind, TypeVar):
        return given[kind]
    variables = getattr(kind, "__parameters__", ()) if get_origin(kind) else ()
    return kind[tuple(given[each] for each in variables)] if variables else kind
