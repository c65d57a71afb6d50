"""Find objects among the commands and the output that a page shows."""

import re
from collections.abc import Iterator
from itertools import accumulate

from migrate.engine.migrator import Migrator
from migrate.engine.outcome import Rewritten
from migrate.sources.embedded.excerpts import Excerpt, report_only, rewrite_excerpts
from migrate.sources.embedded.snippets import rewrite_example

_HEADER = re.compile(r"( *)apiVersion:")
_TOP_LEVEL = re.compile(r"[a-z]\w*:(?:\s|\Z)|- |---|\.\.\.|…")
_FIELD = re.compile(r"[ +-]*[a-z][\w./-]*:(?:\s|\Z)")
_PROMPT = re.compile(r"\s*(?:\S*[$%>#] +\S|kubectl )")


def rewrite_transcript(text: str, migrator: Migrator) -> Rewritten:
    return rewrite_excerpts(text, _listings(text), migrator, between=report_only)


def _listings(text: str) -> Iterator[Excerpt]:
    """Each run of lines that read as YAML around an `apiVersion`."""
    lines = text.split("\n")
    starts = [0, *accumulate(len(line) + 1 for line in lines)]
    floor = 0
    for number, line in enumerate(lines):
        if number < floor or not (header := _HEADER.match(line)):
            continue
        first, end = number, number + 1
        while first > floor and _belongs(lines[first - 1], header[1]):
            first -= 1
        while end < len(lines) and _belongs(lines[end], header[1]):
            end += 1
        if not _goes_on(lines, end):
            yield Excerpt(starts[first], min(starts[end], len(text)), rewrite_example)
        floor = end


def _belongs(line: str, margin: str) -> bool:
    rest = line.removeprefix(margin)
    if line.strip()[:1] in ("", "#"):
        return True
    return line.startswith(margin) and bool(rest.startswith(" ") or _TOP_LEVEL.match(rest))


def _goes_on(lines: list[str], end: int) -> bool:
    """Whether more fields follow the line that broke the run, which would leave them behind."""
    for number in range(end, len(lines)):
        if _PROMPT.match(lines[number]) or _HEADER.match(lines[number]):
            return False
        if _FIELD.match(lines[number]):
            return True
    return False
