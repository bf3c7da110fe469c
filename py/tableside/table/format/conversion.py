"""Turning dataclasses into JSON and back, by their fields' annotations.

Reading is strict: "7" is not 7, a string is not a list, and an unknown field is an error.
cattrs would do the same, but every visit would wait for it to be imported.
"""

import json
from collections.abc import Callable
from dataclasses import MISSING, fields, is_dataclass
from functools import cache
from types import NoneType, UnionType
from typing import Any, TypeVar, Union, get_args, get_origin

from tableside.table.model.scores import Scores
from tableside.table.model.unchanging import Unchanging

LARGEST_NUMBER = 2**53

Writer = Callable[[Any], str]
Reader = Callable[[Any], Any]

_quoted: Writer = json.encoder.encode_basestring
_SCALARS: dict[type, Writer] = {
    bool: lambda value: "true" if value else "false",
    int: "{:d}".format,
    str: _quoted,
}
_plain_json: Writer = json.JSONEncoder(ensure_ascii=False, separators=(",", ":")).encode
_CONTAINERS = {tuple: tuple[object, ...], list: tuple[object, ...], dict: dict[str, object]}


def as_json(value: object) -> str:
    """It leaves out the fields that hold their defaults."""
    kind: Any = type(value)
    kind = _CONTAINERS.get(kind, kind)
    return "null" if value is None else _writer(kind)(value)


@cache
def _writer(kind: Any) -> Writer:
    origin, inner = get_origin(kind), get_args(kind)
    if kind is object or isinstance(kind, TypeVar):
        return as_json
    if kind in (Any, dict[str, Any]):  # As `reader` has it, such a field holds only JSON.
        return _plain_json
    if origin in (UnionType, Union):
        write = _writer(_besides_none(kind))
        return lambda value: "null" if value is None else write(value)
    if origin is tuple:
        write = _writer(inner[0])
        return lambda items: f"[{','.join(map(write, items))}]"
    if origin is dict:
        write = _writer(inner[1])
        return lambda items: _object([f"{_quoted(k)}:{write(v)}" for k, v in items.items()])
    if kind is Scores:
        return _writer(dict[str, int])
    if issubclass(kind, Unchanging):
        return lambda whole: whole.saved_text or _first_written(whole)
    return _SCALARS[_scalar(kind)] if issubclass(kind, (int, str)) else _fields_writer(kind)


def _first_written(whole: Any) -> str:
    kind: Any = type(whole)
    text = vars(whole)["saved_text"] = _fields_writer(kind)(whole)
    return text


@cache
def _fields_writer(kind: Any) -> Writer:
    declared: tuple[Any, ...] = fields(kind)
    parts = [(field.name, _default(field), _writer(field.type)) for field in declared]
    return lambda whole: _object(
        [
            f'"{name}":{write(value)}'
            for name, default, write in parts
            if (value := getattr(whole, name)) is not default and value != default
        ]
    )


def _object(members: list[str]) -> str:
    return f"{{{','.join(members)}}}"


@cache
def reader(kind: Any) -> Reader:
    """Makes a `kind` of parsed JSON. It passes on whatever a wrong shape happens to raise."""
    origin, inner = get_origin(kind), get_args(kind)
    if kind is Any:
        return _any_shape
    if origin in (UnionType, Union):
        read = reader(_besides_none(kind))
        return lambda data: None if data is None else read(data)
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
    bases = (base for each in build.__mro__ for base in vars(each).get("__orig_bases__", ()))
    given = _type_arguments(kind, *bases)
    parts = {field.name: reader(_filled_in(field.type, given)) for field in fields(build)}
    return lambda data: build(**{k: parts[k](v) for k, v in _exactly(data, dict).items()})


def _any_shape(data: Any) -> Any:
    if isinstance(data, dict):
        return {_exactly(key, str): _any_shape(value) for key, value in data.items()}
    if isinstance(data, list):
        return list(map(_any_shape, data))
    return _exactly(data, str if isinstance(data, str) else int)


def _exactly(data: Any, kind: type) -> Any:
    if type(data) is not kind:
        raise TypeError(f"{data!r} is not {kind.__name__}")
    if isinstance(data, str):
        data.encode()  # Raises on half a surrogate pair, which could not be saved again.
    elif isinstance(data, int) and abs(data) > LARGEST_NUMBER:
        raise OverflowError
    return data


def _scalar(kind: type) -> type:
    return next(base for base in _SCALARS if issubclass(kind, base))


def _besides_none(union: Any) -> Any:
    [kind] = (each for each in get_args(union) if each is not NoneType)
    return kind


def _default(field: Any) -> object:
    return field.default if field.default_factory is MISSING else field.default_factory()


def _type_arguments(*kinds: Any) -> dict[Any, Any]:
    """What each type variable stands for. The first of `kinds` to say so decides."""
    given: dict[Any, Any] = {}
    for kind in kinds:
        variables = getattr(get_origin(kind), "__parameters__", ())
        for variable, argument in zip(variables, get_args(kind), strict=False):
            given.setdefault(variable, given.get(argument, argument))
    return given


def _filled_in(kind: Any, given: dict[Any, Any]) -> Any:
    """`kind`, with its type variables replaced."""
    if isinstance(kind, TypeVar):
        return given[kind]
    variables = getattr(kind, "__parameters__", ()) if get_origin(kind) else ()
    return kind[tuple(given[each] for each in variables)] if variables else kind
