"""A rule as the catalogue holds it: with its id, and read only when it is first needed."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from fnmatch import fnmatchcase
from functools import cached_property

from migrate.kube.objects import Api
from migrate.language.calls import CONVERTERS
from migrate.language.prefilter import Keywords, Need, keywords, need
from migrate.language.schema import Rule

_HEADING = re.compile(r"^(?:match|to|together):.*(?:\n(?: .*)?$)*", re.MULTILINE)
_WORD = re.compile(r"\b[A-Z]\w*")  # as a kind is spelt
_HAND_OVER = "call: hand-over"
_KIND_GLOB = re.compile(r"[\[,:] *[\"']?\w*\*\w*[\"']? *(?:[\],}]|$)|- [\"']\*", re.MULTILINE)


def heading_of(text: str) -> str | None:
    """The lines of a rule file that name its kinds, if they spell every one of them out."""
    heading = "\n".join(_HEADING.findall(text))
    heading += _HAND_OVER * (_HAND_OVER in text)
    return heading if "match:" in heading and not _KIND_GLOB.search(heading) else None


@dataclass(frozen=True, eq=False)
class RuleEntry:
    """Reading all the built-in rules would take longer than migrating a small folder."""

    id: str  # the name of its file
    pack: str
    read: Callable[[], Rule]
    heading: str | None = None
    is_built_in: bool = False
    ceded: frozenset[Api] = frozenset()  # left to a user's rule

    @cached_property
    def rule(self) -> Rule:
        return self.read()

    @property
    def headline(self) -> str:
        """The summary, as a finding's message."""
        return self.rule.summary.strip().removesuffix(".")

    @property
    def converter(self) -> str | None:
        return next((step.call for step in self.rule.steps if step.call in CONVERTERS), None)

    def may_tie(self, is_mentioned: Callable[[str], bool]) -> bool:
        """Whether it may make objects of the kinds that are mentioned change together."""
        if self.heading is None:
            return not self.is_built_in
        ties = "together:" in self.heading or _HAND_OVER in self.heading
        return ties and any(map(is_mentioned, _WORD.findall(self.heading)))

    def may_name(self, kind: str) -> bool:
        """Whether the kind may stand in `match` or `to`, judged without reading the rule."""
        if self.heading is None:
            return True
        return kind in self.heading and kind in _WORD.findall(self.heading)

    def matches(self, api: Api) -> bool:
        if not self.may_name(api.kind) or api in self.ceded:
            return False
        return api.kind in self.rule.match.get(api.api_version, ()) or any(
            fnmatchcase(api.api_version, version) and fnmatchcase(api.kind, kind)
            for version, kind in self._globs
        )

    @cached_property
    def named(self) -> list[Api]:
        """The APIs of `match`, wildcards and all."""
        return [Api(version, kind) for version, kinds in self.rule.match.items() for kind in kinds]

    @cached_property
    def _globs(self) -> list[Api]:
        return [api for api in self.named if "*" in api.api_version or "*" in api.kind]

    def may_act_on(self, written: str) -> bool:
        """Whether the steps are worth running on the object that has this `repr`."""
        return self.need.is_met(written)

    @cached_property
    def need(self) -> Need:
        return need(self.rule)

    @cached_property
    def keywords(self) -> Keywords:
        return frozenset(self.rule.keywords) or keywords(self.need)

    def successor(self, api: Api) -> Api:
        """`to` is an apiVersion, followed by a kind where that changes too."""
        api_version, _, kind = (self.rule.to or api.api_version).partition(" ")
        return Api(api_version, kind or api.kind)
