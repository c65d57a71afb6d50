"""Add and remove the entries of a collection in brackets, which includes JSON."""

import re

from migrate.yamltext.edit_tree import EditNode
from migrate.yamltext.errors import EditRefused
from migrate.yamltext.extents import Extent
from migrate.yamltext.insertions import EntryWriter, InsertionPoint, insertion_points
from migrate.yamltext.lines import begins_line, indentation, line_end, line_start
from migrate.yamltext.splices import Splice

_TO_COMMA = re.compile(r"(?>(?:\s|#.*)*),")
_NOTE = re.compile(r"[ \t]*,?[ \t]+#")
_REST = re.compile(r"[ \t]*,?[ \t]*")


def splice_entries(writer: EntryWriter, draft: EditNode) -> list[Splice]:
    if not (draft.node and draft.node.values):
        raise EditRefused("the document is empty")
    everyone = insertion_points(draft)
    staying = [host for host in everyone if not host.gone or host.above or host.below]
    last = staying[-1].place.number if staying else -1
    splices: list[Splice] = []
    for host in everyone:
        span = writer.extent(host.place)
        comma = _TO_COMMA.match(writer.text, span.end)
        closes = host.place.number >= last
        if host.gone and not (host.above or host.below):
            splices += _removal(writer, host, span, closes=closes)
            wants_comma = False
        else:
            splices += _additions(writer, host, span, closes=closes, has_comma=bool(comma))
            wants_comma = not closes or host is everyone[-1] or _goes_below_note(writer, host, span)
        if comma and not wants_comma:
            splices.append(Splice(comma.end() - 1, comma.end(), ""))
    return splices


def _goes_below_note(writer: EntryWriter, host: InsertionPoint, span: Extent) -> bool:
    """Whether new entries must start on the next line, for a comment to stay with its entry."""
    return bool(host.below and not host.gone and _NOTE.match(writer.text, span.end))


def _additions(
    writer: EntryWriter, host: InsertionPoint, span: Extent, *, closes: bool, has_comma: bool
) -> list[Splice]:
    if not (host.above or host.below):
        return []
    text = writer.text
    indent = indentation(text, span.start) if begins_line(text, span.start) else None
    comma = f",\n{indent}" if indent is not None else f",{writer.gap}"
    above = [writer.flow_entry(slot, indent) for slot in host.above]
    below = [writer.flow_entry(slot, indent) for slot in host.below]
    if host.gone:
        notes = _notes(writer, host, span)
        return [Splice(span.start, span.end, notes + comma.join(above + below))]
    splices = [Splice(span.start, span.start, entry + comma) for entry in above]
    if not _goes_below_note(writer, host, span):
        return splices + [Splice(span.end, span.end, comma + entry) for entry in below]
    if not has_comma:
        splices.append(Splice(span.end, span.end, ","))
    end = line_end(text, span.end)
    lines = _next_line(text, span) + comma.join(below) + ("" if closes else ",")
    return [*splices, Splice(end, end, lines)]


def _removal(
    writer: EntryWriter, host: InsertionPoint, span: Extent, *, closes: bool
) -> list[Splice]:
    """Take the entry out with the white space on one side, or with its line if it has one."""
    text = writer.text
    if notes := _notes(writer, host, span):
        return [Splice(span.start, span.end, notes)]
    start, end = span.start, next(_REST.finditer(text, span.end)).end()
    if text[end : end + 1] == "#":
        return [Splice(start, end if text[start - 1].isspace() else span.end, "")]
    if begins_line(text, start):
        if end == line_end(text, end):
            start = line_end(text, line_start(text, start) - 1)
    elif closes or end == line_end(text, end):
        end = span.end
        while text[start - 1] in " \t":
            start -= 1
    return [Splice(start, end, "")]


def _notes(writer: EntryWriter, host: InsertionPoint, span: Extent) -> str:
    notes = writer.left_behind(host.place)
    space = " " if notes and not writer.text[span.start - 1].isspace() else ""
    return space + "".join(note + _next_line(writer.text, span) for note in notes)


def _next_line(text: str, span: Extent) -> str:
    before = text[line_start(text, span.start) : span.start]
    return "\n" + re.sub(r"\S", " ", before)
