"""Build the node tree of one document from libyaml's events.

The binding is PyYAML's. That of ruamel.yaml has an older libyaml, which refuses `[nginx:1.27]`.
"""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from operator import attrgetter
from typing import Any, cast

from yaml import (
    AliasEvent,
    MappingEndEvent,
    MappingStartEvent,
    ScalarEvent,
    SequenceEndEvent,
    SequenceStartEvent,
    YAMLError,
)
from yaml.cyaml import CParser

from migrate.yamltext.errors import LimitError, YamlError
from migrate.yamltext.lazy_nodes import bare_tree, lazy_tree
from migrate.yamltext.limits import MAX_DEPTH, limit_expansion, limit_merge
from migrate.yamltext.lines import bare_returns, line_end, line_start
from migrate.yamltext.nodes import Alias, Collection, Node, Scalar, Tree
from migrate.yamltext.placeholders import mask
from migrate.yamltext.scalar_nodes import scalar_node

_LONGEST_LAZY = 1_000_000  # the events that are kept take more memory than nodes would
# libyaml is quadratic in their depth, and only the eager loop stops at the limit.
_MOST_BRACKETS = 3000
_TOO_DEEP = f"it nests deeper than {MAX_DEPTH} levels"
_TEXT, _DATA = attrgetter("text"), attrgetter("data")


def parse(text: str, *, lazily: bool = True) -> Tree:
    """The tree of a text that holds at most one document. An empty one reads as null."""
    try:
        brackets = text.count("[") + text.count("{")
        if lazily and len(text) <= _LONGEST_LAZY and brackets <= _MOST_BRACKETS:
            with suppress(YAMLError):  # an earlier event may pass a limit, and that counts first
                events = list(_events(text))
                return lazy_tree(text, events) or _build(text, events)
        return _build(text, _events(text))
    except YAMLError as error:
        raise _explained(error, text) from None
    except UnicodeError:
        raise YamlError("it holds a character that is not Unicode text", 0) from None


def parse_without_nodes(text: str) -> Tree:
    """For a caller that needs only the data and the comments."""
    with suppress(YAMLError, UnicodeError):
        if tree := bare_tree(text, _events(text)):
            return tree
    return parse(text)


def _events(text: str) -> Iterator[Any]:
    return iter(CParser(mask(text)).get_event, None)


def _build(text: str, events: Iterable[Any]) -> Tree:
    open_collections: list[tuple[Any, list[Node]]] = []
    siblings: list[Node] = []
    anchors: dict[str, Node] = {}
    aliases: list[Alias] = []
    with_hash: list[Scalar] = []
    node: Node
    for event in events:
        kind = type(event)
        if kind is ScalarEvent:
            node = scalar_node(event, text)
            if "#" in node.text:
                with_hash.append(node)
        elif kind is MappingStartEvent or kind is SequenceStartEvent:
            if len(open_collections) >= MAX_DEPTH:
                raise LimitError(_TOO_DEEP, event.start_mark.index)
            open_collections.append((event, siblings))
            siblings = []
            continue
        elif kind is MappingEndEvent or kind is SequenceEndEvent:
            children, closing = siblings, event
            event, siblings = open_collections.pop()
            # A block collection's own end mark runs past the comments that follow it.
            end = closing.end_mark.index if event.flow_style else children[-1].end
            build = _mapping if kind is MappingEndEvent else _sequence
            node = build(event.start_mark.index, end, children, event.flow_style)
        elif kind is AliasEvent:
            if (target := anchors.get(event.anchor)) is None:
                raise YamlError("an alias has no anchor before it", event.start_mark.index)
            aliases.append(Alias(event.start_mark.index, event.end_mark.index, target.data, target))
            siblings.append(aliases[-1])
            continue
        else:
            continue
        if event.anchor is not None:
            anchors[event.anchor] = node
        siblings.append(node)
    return _tree(text, siblings, aliases, with_hash)


def _tree(text: str, roots: list[Node], aliases: list[Alias], with_hash: list[Scalar]) -> Tree:
    if len(roots) > 1:
        raise YamlError(bare_returns(text) or "a second document starts here", roots[1].start)
    root = roots[0] if roots else Scalar(0, 0, None, "")
    if not aliases:
        return Tree(text, root, (), with_hash.copy)
    limit_expansion(root, aliases, len(text))
    return Tree(text, root, tuple(dict.fromkeys(alias.target for alias in aliases)), with_hash.copy)


def _sequence(start: int, end: int, children: list[Node], flow: bool) -> Collection:
    return Collection(start, end, list(map(_DATA, children)), [], children, flow)


def _mapping(start: int, end: int, children: list[Node], flow: bool) -> Collection:
    keys, values = cast("list[Scalar]", children[::2]), children[1::2]
    try:
        data = dict(zip(map(_TEXT, keys), map(_DATA, values)))  # noqa: B905
    except AttributeError:
        raise YamlError("a key is not a plain word or string", start) from None
    if "<<" in data:
        data = _merged(keys, values)
    return Collection(start, end, data, keys, values, flow)


def _merged(keys: list[Scalar], values: list[Node]) -> dict[str, Any]:
    """go-yaml v2 merges where the `<<` stands, so it overrides the keys above it."""
    data: dict[str, Any] = {}
    for key, value in zip(keys, values, strict=True):
        if key.text != "<<" or key.style:
            data[key.text] = value.data
            continue
        for inherited in reversed(value.data if isinstance(value.data, list) else [value.data]):
            if not isinstance(inherited, dict):
                raise YamlError("`<<` must be given a mapping", key.start)
            limit_merge(len(inherited) * len(keys), key.start)
            data.update(inherited)
    return data


def _explained(error: YAMLError, text: str) -> YamlError:
    if mark := getattr(error, "problem_mark", None):
        offset = min(mark.index, len(text))
        if "nesting depth" in str(getattr(error, "problem", "")):  # libyaml's scanner reads ahead
            return LimitError(_TOO_DEEP, offset)
        if text[offset : offset + 1] == "\t":
            return YamlError("a tab is used as indentation", offset)
        nearby = line_start(text, max(line_start(text, offset) - 1, 0))
        if (space := text.find("\xa0", nearby, line_end(text, offset))) >= 0:
            return YamlError("a no-break space (U+00A0) stands in place of a space", space)
        return YamlError(str(getattr(error, "problem", "invalid YAML")), offset)
    # The reader, which refuses control characters, counts bytes.
    before = mask(text).encode()[: getattr(error, "position", 0)].decode(errors="ignore")
    return YamlError(str(getattr(error, "reason", "invalid YAML")), len(before))
