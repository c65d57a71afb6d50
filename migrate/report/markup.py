"""Users' text in Markdown, where it must stay text: no link, image, mention or table cell."""

import re
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from migrate.report.terminal import printable

_BACKTICKS = re.compile("`+")
_OWN_CODE = re.compile(r"`([^`]+)`")
_MARKUP = re.compile(r"[\\`*_\[\]<&|~$]|^[-+>=]|(?<=^\d)[.)]")
# GitHub makes links of these after it has read the escapes, and so only a code span stops it.
_LINKED = re.compile(r"(?<!\S)(\S*(?:[@#]|://|www\.)\S*)", re.IGNORECASE)


def code(text: str) -> str:
    text = printable(text)
    fence = "`" * (_longest_run(text) + 1)
    space = " " if "`" in text else ""
    return f"{fence}{space}{text}{space}{fence}" if text else ""


def prose(text: str) -> str:
    """A message. What it has in backticks is still shown as code."""
    pieces = _OWN_CODE.split(printable(" ".join(text.split())))
    parts = [code(piece) if index % 2 else _words(piece) for index, piece in enumerate(pieces)]
    # Two spans that touch would be read as one longer run of backticks.
    return " ".join(parts) if _touch(parts) else "".join(parts)


def fenced(text: str, language: str) -> Iterator[str]:
    fence = "`" * max(3, _longest_run(text) + 1)
    yield fence + language
    for line in text.removesuffix("\n").split("\n"):
        yield printable(line.removesuffix("\r").expandtabs())
    yield fence


def folded(title: str, lines: Iterable[str]) -> Iterator[str]:
    """The title is HTML, so it must hold none of the user's text."""
    yield from (f"<details><summary>{title}</summary>", "", *lines, "", "</details>")


def table(header: Sequence[str], rows: Iterable[Sequence[str]]) -> Iterator[str]:
    """The cells are Markdown already. A bar ends a cell even inside a code span."""
    yield f"| {' | '.join(header)} |"
    yield "|---" * len(header) + "|"
    for row in rows:
        yield "| " + " | ".join(cell.replace("|", "\\|") for cell in row) + " |"


def _words(text: str) -> str:
    return "".join(
        code(piece) if index % 2 else _MARKUP.sub(lambda match: f"&#{ord(match[0])};", piece)
        for index, piece in enumerate(_LINKED.split(text))
    )


def _touch(parts: Sequence[str]) -> bool:
    written = [part for part in parts if part]
    return any(a[-1] == b[0] == "`" for a, b in pairwise(written))


def _longest_run(text: str) -> int:
    return max(map(len, _BACKTICKS.findall(text)), default=0)
