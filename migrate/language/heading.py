"""What a built-in rule file is about, from a glance at its text.

Reading all the built-in rules would take longer than migrating a small folder.
"""

import re
from collections.abc import Mapping
from fnmatch import fnmatchcase
from functools import cached_property

from migrate.kube.objects import Api
from migrate.language.schema import Place

_LINES = re.compile(r"\n(?:match|within|to|together):.*(?:\n(?: .*)?$)*", re.MULTILINE)
_KIND = re.compile(r"\b[A-Z]\w*")
_KIND_GLOB = re.compile(r"[\[,:] *[\"']?\w*\*\w*[\"']? *(?:[\],}]|$)|- [\"']\*", re.MULTILINE)
_GROUP = re.compile(r"([\w.*-]+)/")
_NO_GROUP = re.compile(r"""[\s{,]["']?[v*][\w*]*["']?:""")


class Heading:
    """It may take a rule to be about more than it is, and never about less."""

    def __init__(self, text: str, places: Mapping[str, list[Place]]) -> None:
        self._text, self._places = text, places

    def may_name(self, api: Api) -> bool:
        """Whether its kind may stand in `match` or `to`. A wildcard's group must fit too."""
        if self._groups is not None and any(fnmatchcase(api.group, g) for g in self._groups):
            return True
        return api.kind in self._lines and api.kind in self.kinds

    def names_group(self, group: str) -> bool:
        return f"{group}/" in self._lines

    @cached_property
    def kinds(self) -> frozenset[str]:
        return frozenset(_KIND.findall(self._lines))

    @property
    def ties(self) -> bool:
        """Whether the rule makes several objects change together."""
        return "\ntogether:" in self._text or "call: hand-over" in self._text

    @cached_property
    def _lines(self) -> str:
        lines = "".join(_LINES.findall(f"\n{self._text}"))
        if within := "within:" in lines and re.search(r"within: *([\w-]+)", lines):
            matches = (place.match.items() for place in self._places.get(within[1], ()))
            lines += "".join(f"\n {key}: {kinds}" for match in matches for key, kinds in match)
        return lines

    @cached_property
    def _groups(self) -> list[str] | None:
        """Those in which it may match any kind."""
        if "*" not in self._lines or not _KIND_GLOB.search(self._lines):
            return None
        return ["*"] if _NO_GROUP.search(self._lines) else _GROUP.findall(self._lines)
