"""Guess from the lines around it what an output on a line of its own is filled with."""

import re
from collections.abc import Iterable, Mapping
from typing import NamedTuple

_LINE = re.compile(r"^( *)((?:-(?: +|(?=\r?$)))*)([^\r\n]*)", re.MULTILINE)
_OPENS_BLOCK = re.compile(r":\s*(?:&\S+\s*)?(?:\s#.*)?$")
_OPENS_TEXT = re.compile(r"(?:^|\s)[|>][-+\d]*\s*(?:\s#.*)?$")
_ENTRY, _ITEM = ("", ":"), ("- ", "")


class BareOutput(NamedTuple):
    text: str
    shape: str | None


class _Line(NamedTuple):
    indent: int
    inner: int  # the column after any dashes
    content: str
    offset: int  # of the content

    @property
    def is_item(self) -> bool:
        return self.inner > self.indent


def padding(text: str, outputs: Mapping[int, BareOutput]) -> dict[int, tuple[str, str]]:
    """What to put before and after the outputs at these offsets, for the text to be YAML."""
    starts = (text.rfind("\n", 0, offset) + 1 for offset in outputs)
    if all(text[start:offset].strip(" -") for start, offset in zip(starts, outputs, strict=True)):
        return {}
    lines = [
        _Line(len(indent), len(indent) + len(dashes), content.rstrip(), match.start(3))
        for match in _LINE.finditer(text)
        for indent, dashes, content in [match.groups()]
        if dashes or content.lstrip()[:1] not in ("", "#")
    ]
    dressed = {}
    for index, line in enumerate(lines):
        output = outputs.get(line.offset)
        if output is None or line.content.partition(" #")[0].rstrip() != output.text:
            continue
        if line.is_item:
            if index + 1 < len(lines) and lines[index + 1].indent == line.inner:
                dressed[line.offset] = _ENTRY
            continue
        above = (lines[earlier] for earlier in range(index - 1, -1, -1))
        below = (lines[later] for later in range(index + 1, len(lines)))
        column = _column(line, lines[index + 1 : index + 2])
        before, after = _form(output, _nearest(above, column), _nearest(below, column), column)
        dressed[line.offset] = (" " * (column - line.indent) + before, after)
        lines[index] = line._replace(indent=column, inner=column + len(before))
    return dressed


def _column(line: _Line, following: list[_Line]) -> int:
    """An action may indent its own output, which cannot stand left of the line that follows."""
    return max([line.indent, *(later.indent for later in following)])


def _nearest(lines: Iterable[_Line], column: int) -> _Line | None:
    return next((line for line in lines if line.indent <= column), None)


def _form(
    output: BareOutput, above: _Line | None, below: _Line | None, column: int
) -> tuple[str, str]:
    if above and above.indent < column and _OPENS_TEXT.search(above.content):
        return "", ""
    if above and above.content.startswith("---"):
        above = None
    if below and (below.indent < column or below.content.startswith("---")):
        below = None
    if above and above.indent == column and above.is_item:
        return _ENTRY if output.shape == "mapping" else _ITEM
    if above and column in (above.indent, above.inner):
        under_key = _OPENS_BLOCK.search(above.content)
        return (
            _ITEM if under_key and (output.shape == "list" or (below and below.is_item)) else _ENTRY
        )
    if below is None:
        return "", ""
    return _ITEM if below.is_item or output.shape == "list" else _ENTRY
