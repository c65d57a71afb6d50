"""Diffs that may be passed around: with no line in them that could hold a Secret's value.

The file may be a template or a script, so this goes by its text and errs towards hiding.
"""

import io
import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from migrate.sources.files import decode
from migrate.sources.unit import Change
from migrate.yamltext.diff import Difference, hunks_of, line_diff

HIDDEN = b"(hidden)\n"

_SEPARATOR = re.compile(rb"---(?:\s|\Z)")
_SECRET = re.compile(
    rb"\bSecret(?:List)?\b|stringData|secretGenerator|kubernetes_secret|create\s+secret\b"
)
# Without a kind, it may be a patch or a chart's values, which Secrets are made from. So may a
# release's or an application's own values.
_KIND = re.compile(rb"""\bkind["']?\s*[:=]""")
_VALUES = re.compile(rb"""\b(?:values|valuesObject|valuesContent|valuesInline)["']?:""")
# A changed line is a rule's business, unless a Secret can share it, as in minified JSON.
_SHARED = re.compile(rb"""\b(?:data|literals)["']?\s*[:=]|[}\]]\s*,\s*\S""")


@dataclass(frozen=True, slots=True)
class RedactedDiff:
    old: list[bytes]
    new: list[bytes]
    differences: list[Difference]

    @classmethod
    def of(cls, change: Change) -> "RedactedDiff":
        texts = (decode(change.path, raw).text.encode() for raw in (change.before, change.after))
        old, new = (io.BytesIO(text).readlines() for text in texts)
        differences = list(line_diff(old, new))
        gone = {index for difference in differences for index in difference.old}
        added = {index for difference in differences for index in difference.new}
        # A line that only moved, or that the diff failed to align, is no rule's work either.
        kept = {_bare(old[i]) for i in gone} & {_bare(new[i]) for i in added}
        return cls(_masked(old, gone, kept), _masked(new, added, kept), differences)

    def hunks(self, differences: Sequence[Difference]) -> str:
        return hunks_of(differences, self.old, self.new).decode()


def _masked(lines: list[bytes], changed: set[int], kept: set[bytes]) -> list[bytes]:
    masked = list(lines)
    for document in _documents(lines):
        text = b"".join(lines[document.start : document.stop])
        has_secret = bool(_SECRET.search(text))
        if has_secret or _VALUES.search(text) or not _KIND.search(text):
            for index in document:
                line = lines[index]
                is_shared = _SECRET.search(line) or _SHARED.search(line) or _VALUES.search(line)
                if index not in changed or is_shared or (has_secret and _bare(line) in kept):
                    masked[index] = HIDDEN if line.strip() not in (b"", b"---") else line
    return masked


def _documents(lines: list[bytes]) -> Iterator[range]:
    starts = [0, *(index for index, line in enumerate(lines) if _SEPARATOR.match(line))]
    return map(range, starts, [*starts[1:], len(lines)])


def _bare(line: bytes) -> bytes:
    return line.strip(b" \t\r\n,-")
