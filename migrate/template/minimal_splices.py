"""Break the editor's splices into the smallest ones, so that values stay on their lines.

The editor writes a moved entry anew. In a template, actions that the projection does not show may
stand between its lines, so only indentation and keys may change.
"""

import re
from collections.abc import Iterator, Sequence

from migrate.yamltext.diff import equal_lines, line_diff
from migrate.yamltext.lines import line_end, line_start
from migrate.yamltext.splices import Splice, apply_splices

_UNIT = re.compile(r"\{\{.*?\}\}|\r\n|[\w./-]+|.", re.DOTALL)
_KEY = re.compile(r"[\s-]*(?:\{\{.*?\}\}|[^:])*: +(?=\S)")
_VISIBLE_LINE = re.compile(r"^[ \t]*\S[^\r\n]*", re.MULTILINE)


def minimal_splices(text: str, splices: Sequence[Splice]) -> Iterator[Splice]:
    """`splices` are in order, and each replaces or deletes something."""
    run: list[Splice] = []
    for splice in splices:
        if run and text[line_end(text, run[-1].end) : line_start(text, splice.start)].strip():
            yield from _line_by_line(text, run)
            run = []
        run.append(splice)
    if run:
        yield from _line_by_line(text, run)


def _line_by_line(text: str, run: list[Splice]) -> Iterator[Splice]:
    """Empty lines stay as they are: each may be what is left of an action on a line of its own."""
    start, end = line_start(text, run[0].start), line_end(text, run[-1].end)
    found = list(_VISIBLE_LINE.finditer(text, start, end))
    old, starts = [line[0] for line in found], [line.start() for line in found]
    new = _VISIBLE_LINE.findall(apply_splices(text, run, start, end))
    partners = _partners(old, new)
    written = 0
    for index, (line, offset) in enumerate(zip(old, starts, strict=True)):
        if index in partners:
            # New lines go with the line below them, and so are output whenever it is.
            replacement = "\n".join(new[written : partners[index] + 1])
            written = partners[index] + 1
            if replacement != line:
                yield _narrowed(offset, line, replacement)
        else:
            yield Splice(line_end(text, offset - 1) if offset else 0, offset + len(line), "")
    if new[written:]:
        last = found[-1].end() if found else end
        yield Splice(last, last, "\n" + "\n".join(new[written:]))


def _partners(old: list[str], new: list[str]) -> dict[int, int]:
    """Which new line each old one becomes: the one with its value, else the one in its place."""
    values = [[_value(line) for line in lines] for lines in (old, new)]
    replaced = (
        pair for gone, added in line_diff(*values) for pair in zip(gone, added, strict=False)
    )
    return dict(sorted([*equal_lines(*values), *replaced]))


def _value(line: str) -> str:
    key = _KEY.match(line)
    return line[key.end() :] if key else line.lstrip(" -")


def _narrowed(offset: int, old: str, new: str) -> Splice:
    head, before, after, _ = split_common(old, new)
    return Splice(offset + len(head), offset + len(head + before), after)


def split_common(old: str, new: str) -> tuple[str, str, str, str]:
    """Their common head, the middle of each, and their common tail. No word or action is cut."""
    before, after = _UNIT.findall(old), _UNIT.findall(new)
    head = tail = ""
    while before and after and before[0] == after[0]:
        head += before.pop(0)
        after.pop(0)
    while before and after and before[-1] == after[-1]:
        tail = before.pop() + tail
        after.pop()
    return head, "".join(before), "".join(after), tail
