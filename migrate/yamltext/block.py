"""Add and remove the entries of a collection in block style."""

import re

from migrate.yamltext.edit_tree import EditNode
from migrate.yamltext.insertions import EntryWriter, insertion_points
from migrate.yamltext.lines import begins_line, column, line_end, line_start
from migrate.yamltext.nodes import Collection, Node, Scalar
from migrate.yamltext.splices import Splice

_VISIBLE = re.compile(r"\S|\Z")


def splice_entries(writer: EntryWriter, draft: EditNode) -> list[Splice]:
    text = writer.text
    splices: list[Splice] = []
    heir = -1  # where the text starts that has inherited a removed entry's place after a dash
    for host in insertion_points(draft):
        if not (host.gone or host.above or host.below):
            continue
        span = writer.extent(host.place)
        at = column(text, span.start)
        newline = "\n" + " " * at
        above = [writer.block_entry(slot, at) for slot in host.above]
        below = [writer.block_entry(slot, at) for slot in host.below]
        if not host.gone:
            if draft.is_mapping and _is_open_ended(text, host.place.value):
                above, below = above + below, []
            splices += [Splice(span.head, span.head, entry + newline) for entry in above]
            splices += [Splice(span.end, span.end, newline + entry) for entry in below]
            continue
        start = span.head if host.place in writer.travelling else span.start
        if lines := [*above, *writer.left_behind(host.place), *below]:
            splices.append(Splice(start, span.end, newline.join(lines)))
        elif start == heir or not begins_line(text, start) or line_start(text, start) == 0:
            heir = next(_VISIBLE.finditer(text, span.end)).start()
            splices.append(Splice(start, heir, ""))
        else:
            splices.append(Splice(line_end(text, line_start(text, start) - 1), span.end, ""))
    return splices


def _is_open_ended(text: str, node: Node) -> bool:
    """Whether a block scalar ends the file with no newline: a line below would give it one."""
    while isinstance(node, Collection) and not node.flow:
        node = node.values[-1]
    return isinstance(node, Scalar) and node.style in ("|", ">") and node.end == len(text)
