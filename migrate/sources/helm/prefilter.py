"""Tell from a template's text that no rule can touch it, which spares it the evaluation.

Whatever is written in an unusual way gets a look.
"""

import re

from migrate.engine.migrator import Migrator
from migrate.engine.prefilter import may_touch
from migrate.engine.scan.data import needs_scan

_HEADER = re.compile(r"^apiVersion: +([\w./-]+) *\r?\nkind: +(\w+) *\r?$", re.MULTILINE)
_KIND = re.compile(r"""(?:^|\}\})["']?kind""", re.MULTILINE)


def may_have_findings(text: str | None, migrator: Migrator) -> bool:
    """Whether this source may have a gate or a removed API. None stands for any source."""
    return text is None or "Capabilities" in text or needs_scan(text, migrator)


def plain_kinds(text: str | None, values: str, migrator: Migrator) -> set[str]:
    """The kinds that a template gives, if it needs no look. Otherwise none.

    `text` has its helpers too, and `values` every key and value that may fill it.
    """
    if text is None or may_have_findings(text, migrator):
        return set()
    headers, rest = _HEADER.findall(text), _HEADER.sub("", text)
    if "apiVersion" in rest or _KIND.search(rest):
        return set()
    body = f"\n{rest}\n{values}".replace("\n", "\n ")
    for version, kind in set(headers):
        if may_touch(f"apiVersion: {version}\nkind: {kind}\nbody:{body}", migrator):
            return set()
    return {kind for _, kind in headers}
