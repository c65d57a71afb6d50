"""Build a record from data that is exactly right, without pydantic."""

import pathlib
from functools import cache
from types import UnionType
from typing import (
    Annotated,
    Any,
    Literal,
    TypeVar,
    Union,
    cast,
    get_args,
    get_origin,
    get_type_hints,
)

from migrate.language.markers import After, Before, Function, Parsed, Record

Model = TypeVar("Model", bound=Record)


def construct(model: type[Model], data: Any) -> Model:
    """Raises `TypeError` or `ValueError` on the rest, which `validate` converts or explains."""
    builders = _builders(cast(type, model))
    if type(data) is not dict or not data.keys() <= builders.keys():
        raise TypeError
    record: Model = model.of({builders[key][0]: builders[key][1](data[key]) for key in data})
    return record


@cache
def _builders(model: type[Record]) -> dict[str, tuple[str, Function]]:
    hints = get_type_hints(model, include_extras=True)
    return {key: (one.name, _builder(hints[one.name])) for key, one in model.keys().items()}


def _builder(hint: Any) -> Function:
    origin, parts = get_origin(hint), get_args(hint)
    if origin is Annotated:
        build = _builder(parts[0])
        for marker in parts[1:]:
            build = _marked(build, marker)
        return build
    if origin in (Union, UnionType):  # always with None
        present = _builder(parts[0])
        return lambda value: None if value is None else present(value)
    if origin is list:
        item = _builder(parts[0])
        return lambda value: [item(one) for one in _exactly(value, list, tuple)]
    if origin is dict:
        key, item = map(_builder, parts)
        return lambda value: {key(k): item(v) for k, v in _exactly(value, dict).items()}
    if origin is Literal:
        return lambda value: parts[parts.index(value)]
    return _leaf(hint)


def _leaf(hint: Any) -> Function:
    if hint is Any:
        return lambda value: value
    if isinstance(hint, type) and issubclass(hint, Record):
        return lambda value: construct(hint, value)
    if hint is pathlib.Path:
        return pathlib.Path
    if hint is float:
        return lambda value: float(_exactly(value, int, float))
    if hint is str:  # a text with a placeholder is parsed as a subclass
        return lambda value: str.__str__(value)
    return lambda value: _exactly(value, hint)


def _marked(build: Function, marker: Any) -> Function:
    if isinstance(marker, Before):
        return lambda value: build(marker.function(value))
    if isinstance(marker, After):
        return lambda value: marker.function(build(value))
    return marker.function if isinstance(marker, Parsed) else build


def _exactly(value: Any, *types: type) -> Any:
    if type(value) not in types:
        raise TypeError
    return value
