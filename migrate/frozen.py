"""Frozen dataclasses that are quick to define and to build.

`dataclass(frozen=True)` compiles six methods for each class, which costs a sixth of a small run,
and makes each instance slower to build. Here mypy alone refuses an assignment.
"""

from collections.abc import Callable
from dataclasses import dataclass, field, fields
from operator import attrgetter
from typing import Any, TypeVar, dataclass_transform

Class = TypeVar("Class", bound=type)


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
def frozen(
    *, slots: bool = False, eq: bool = True, kw_only: bool = False
) -> Callable[[Class], Class]:
    def decorate(plain: Any) -> Any:
        plain.__doc__ = plain.__doc__ or plain.__name__  # or one is made from its signature
        made: Any = dataclass(plain, slots=slots, kw_only=kw_only, eq=False, repr=False)
        methods = {"__repr__": _repr, **(_comparison(made) if eq else {})}
        for name, method in methods.items():
            if vars(made).get(name) is None:
                setattr(made, name, method)
        return made

    return decorate


def _comparison(record: Any) -> dict[str, Any]:
    compared = [one for one in fields(record) if one.compare]
    values = attrgetter("__class__", *(one.name for one in compared))
    hashed = attrgetter("__class__", *(one.name for one in compared if one.hash is not False))

    def equals(self: Any, other: Any) -> Any:
        return values(self) == values(other) if type(other) is type(self) else NotImplemented

    return {"__eq__": equals, "__hash__": lambda self: hash(hashed(self))}


def _repr(self: Any) -> str:
    shown = (f"{one.name}={getattr(self, one.name)!r}" for one in fields(self) if one.repr)
    return f"{type(self).__qualname__}({', '.join(shown)})"
