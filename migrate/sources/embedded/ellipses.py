"""The dots with which a page cuts a manifest short."""

import re
from bisect import bisect_right
from collections.abc import Iterator

from migrate.yamltext.lines import column
from migrate.yamltext.nodes import Collection, Path, Tree

_DOTS = r"(?:\.{3,}|…|[\[(<] ?(?:\.{3}|…|snip) ?[\])>])"
# At the margin and with nothing below it, `...` is YAML's own end of a document.
_BARE = re.compile(rf"^(?!\.\.\.\s*(?:\Z|^---))([ \t]*)(?={_DOTS}[^\n:]*$)", re.MULTILINE)
_AS_COMMENT = "#\U000ffffd"
_GAP = re.compile(
    rf"^[ \t]*(#[ \t\U000ffffd]*{_DOTS}|#.*\b(?:omitted|snip)\b)|[{{,] *(\.\.\.) *\}}", re.MULTILINE
)


def as_comments(text: str) -> str:
    return _BARE.sub(rf"\1{_AS_COMMENT}", text)


def as_written(text: str) -> str:
    return text.replace(_AS_COMMENT, "")


def cut_places(tree: Tree) -> set[Path]:
    """The mappings and lists that may have lost something."""
    gaps = (gap.start(gap.lastindex or 0) for gap in _GAP.finditer(tree.text))
    return {path for gap in gaps for path in _open_at(tree, gap)}


def _open_at(tree: Tree, gap: int) -> Iterator[Path]:
    """Dots may go on with whatever is indented as far as they are, or else with the innermost."""
    node, depth = tree.root, column(tree.text, gap)
    path: Path = ()
    while isinstance(node, Collection):
        starts = [child.start for child in node.keys or node.values]
        index = bisect_right(starts, gap) - 1
        if index < 0 or node.flow or column(tree.text, starts[0]) >= depth:
            yield path
        if index < 0:
            return
        path, node = (*path, node.keys[index].text if node.keys else index), node.values[index]
    if node.data is None:
        yield from (path[:-1], path)
