"""Where an entry or item starts and ends in the text, with the comments that describe it."""

import re
from typing import NamedTuple

from migrate.yamltext.edit_tree import SourceEntry
from migrate.yamltext.errors import EditRefused
from migrate.yamltext.lines import begins_line, column, line_end, line_start
from migrate.yamltext.nodes import Collection, Node, Tree

_TO_DASH = re.compile(r"(?>(?:\s|#.*|[&!]\S*)*)-")
_TO_COLON = re.compile(r"[ \t]*:")
_COMMENT_BELOW = re.compile(r"\r?\n( *)#[^\r\n]*")
_PROPERTIES = re.compile(r"(?:[&!][^\s,\]}]*\s*)*")


class Extent(NamedTuple):
    head: int  # the first comment above it, else `start`
    start: int  # the key or dash
    mark: int  # just past the colon or dash
    end: int  # in block style the end of its last line, or of the deeper comments below


def extent(tree: Tree, place: SourceEntry) -> Extent:
    text, collection, key, value = tree.text, place.collection, place.key, place.value
    if collection.flow:
        start = (key or value).start
        return Extent(start, start, value.start, value.end)
    floor = collection.values[place.number - 1].end if place.number else 0
    if key:
        indicator = _TO_COLON.match(text, key.end)
    else:
        indicator = _TO_DASH.match(text, floor or collection.start)
    if indicator is None:
        raise EditRefused("a key is written with `?`")
    start = key.start if key else indicator.end() - 1
    is_header = collection is tree.root and place.number == 0
    head = start if is_header else _head(text, start, floor)
    end, depth = line_end(text, value.end), column(text, start)
    while (comment := _COMMENT_BELOW.match(text, end)) and len(comment[1]) > depth:
        end = comment.end()
    return Extent(head, start, indicator.end(), end)


def _head(text: str, start: int, floor: int) -> int:
    if not begins_line(text, start):
        return start
    prefix = " " * column(text, start) + "#"
    while (line := line_start(text, start)) > 0:
        above = line_start(text, line - 1)
        if above < floor or not text.startswith(prefix, above):
            break
        start = above + len(prefix) - 1
    return start


def content_start(text: str, node: Node) -> int:
    """Where a scalar or a flow collection starts after its anchor and tag."""
    properties = _PROPERTIES.match(text, node.start, node.end)
    return properties.end() if properties else node.start


def is_block(node: object) -> bool:
    return isinstance(node, Collection) and not node.flow
