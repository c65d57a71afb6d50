"""Read a document's data at once, and build each of its nodes when it is first visited.

An edit visits few nodes, and the parse that checks it none. This is for ordinary documents:
aliases, tags, merge keys and errors are left to `parse.py`.
"""

from typing import Any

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


def lazy_tree(text: str, listed: list[Any]) -> Tree | None:
    """From all the events of the text."""
    try:
        events = _Events(text, listed)
    except (TypeError, _Unusual):
        return None
    return Tree(text, events.node(2), (), events.with_hash)  # after the stream's and the document's


class _Events:
    def __init__(self, text: str, events: list[Any]) -> None:
        self.text, self.events = text, events
        self.collections: dict[int, tuple[int, Any]] = {}  # by first event: the last, and the data
        if "!" in text and any(getattr(event, "tag", None) for event in self.events):
            raise _Unusual
        if len(self._read()) != 1:
            raise _Unusual

    def _read(self) -> list[Any]:
        """A fifth of a run is spent here. A key that is no string raises `TypeError`."""
        opened: list[tuple[int, list[Any]]] = []
        items: list[Any] = []
        data: Any
        for index, event in enumerate(self.events):
            kind = type(event)
            if kind is ScalarEvent:
                items.append(unmask(event.value, True) if event.style else plain_value(event.value))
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
                self.collections[first] = index, data
            elif kind is AliasEvent:
                raise _Unusual
        return items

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

    def with_hash(self) -> list[Scalar]:
        likely = [
            event
            for event in self.events
            if type(event) is ScalarEvent and ("#" in event.value or not event.value.isascii())
        ]
        return [node for event in likely if "#" in (node := scalar_node(event, self.text)).text]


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
