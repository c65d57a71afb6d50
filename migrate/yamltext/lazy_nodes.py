"""Read a document's data at once, and build each of its nodes when it is first visited.

An edit visits few nodes, and the parse that checks it needs none. This is for ordinary documents:
aliases, tags, merge keys and errors are left to `parse.py`.
"""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import Any, NamedTuple

from yaml import (
    AliasEvent,
    MappingEndEvent,
    MappingStartEvent,
    ScalarEvent,
    SequenceEndEvent,
    SequenceStartEvent,
)

from migrate.yamltext.limits import MAX_DEPTH
from migrate.yamltext.nodes import Collection, Node, Scalar, Tree
from migrate.yamltext.placeholders import unmask
from migrate.yamltext.scalar_nodes import plain_value, scalar_node


class _Unusual(Exception):
    pass


class _Reading(NamedTuple):
    data: Any
    collections: dict[int, tuple[int, Any]]  # by first event: the last, and the data
    hashed: list[Any]  # the events of the scalars that may have a `#`

    def with_hash(self, text: str) -> list[Scalar]:
        return [node for event in self.hashed if "#" in (node := scalar_node(event, text)).text]


def lazy_tree(text: str, events: list[Any]) -> Tree | None:
    """From all the events of the text."""
    has_tags = "!" in text and any(getattr(event, "tag", None) for event in events)
    if has_tags or not (reading := _try_read(events)):
        return None
    root = _Events(text, events, reading.collections).node(2)  # after the stream's and document's
    return Tree(text, root, (), partial(reading.with_hash, text))


def bare_tree(text: str, events: Iterator[Any]) -> Tree | None:
    """One with data and comments, and no nodes. It is quicker, since no event is kept."""
    if "!" in text or not (reading := _try_read(events)):
        return None
    return Tree(text, Node(0, len(text), reading.data), (), partial(reading.with_hash, text))


def _try_read(events: Iterable[Any]) -> _Reading | None:
    try:
        return _read(events)
    except (TypeError, _Unusual):  # the first is for a key that is no string
        return None


def _read(events: Iterable[Any]) -> _Reading:
    collections: dict[int, tuple[int, Any]] = {}
    opened: list[tuple[int, list[Any]]] = []
    items: list[Any] = []
    hashed = []
    data: Any
    for index, event in enumerate(events):
        kind = type(event)
        if kind is ScalarEvent:
            value = event.value
            items.append(unmask(value, True) if event.style else plain_value(value))
            if "#" in value or not value.isascii():
                hashed.append(event)
        elif kind is MappingStartEvent or kind is SequenceStartEvent:
            if len(opened) >= MAX_DEPTH:
                raise _Unusual
            opened.append((index, items))
            items = []
        elif kind is MappingEndEvent or kind is SequenceEndEvent:
            data = items
            if kind is MappingEndEvent:
                pairs = iter(items)
                data = dict(zip(pairs, pairs))  # noqa: B905
                if "<<" in "".join(data):
                    raise _Unusual
            first, items = opened.pop()
            items.append(data)
            collections[first] = index, data
        elif kind is AliasEvent:
            raise _Unusual
    if len(items) != 1:
        raise _Unusual
    return _Reading(items[0], collections, hashed)


class _Events(NamedTuple):
    text: str
    events: list[Any]
    collections: dict[int, tuple[int, Any]]

    def node(self, index: int) -> Node:
        if index in self.collections:
            return _LazyCollection(self, index)
        return scalar_node(self.events[index], self.text)

    def children(self, first: int) -> list[Node]:
        nodes: list[Node] = []
        index, last = first + 1, self.collections[first][0]
        while index < last:
            if index in self.collections:
                nodes.append(_LazyCollection(self, index))
                index = self.collections[index][0]
            else:
                nodes.append(scalar_node(self.events[index], self.text))
            index += 1
        return nodes

    def end(self, first: int) -> int:
        """A block collection's own end mark runs past the comments that follow it."""
        last = self.collections[first][0]
        event = self.events[last]
        if not self.events[first].flow_style:
            while type(event) is not ScalarEvent and event.start_mark.index == event.end_mark.index:
                last -= 1
                event = self.events[last]
            if type(event) is ScalarEvent and event.style:
                return scalar_node(event, self.text).end
        return int(event.end_mark.index)


class _LazyCollection(Collection):
    __slots__ = ("_events", "_first")

    def __init__(self, events: _Events, first: int) -> None:
        self._events, self._first = events, first
        opening = events.events[first]
        self.start, self.flow = opening.start_mark.index, opening.flow_style
        self.data = events.collections[first][1]

    def __getattr__(self, name: str) -> Any:
        """Python asks here for a slot that is still empty."""
        if name == "end":
            self.end = self._events.end(self._first)
        elif name in ("keys", "values"):
            children: list[Any] = self._events.children(self._first)
            is_mapping = isinstance(self.data, dict)
            self.keys, self.values = (
                (children[::2], children[1::2]) if is_mapping else ([], children)
            )
        else:
            raise AttributeError(name)
        return getattr(self, name)
