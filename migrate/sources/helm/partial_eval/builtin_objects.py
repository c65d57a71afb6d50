"""The objects that Helm hands to a template: `.Values`, `.Capabilities` and the rest."""

import re
from collections.abc import Callable, Collection, Hashable
from dataclasses import replace
from typing import Any

from migrate.engine.cluster import TargetCluster
from migrate.kube.objects import Api
from migrate.kube.releases import Release
from migrate.sources.helm.partial_eval.mutations import Mutation
from migrate.sources.helm.partial_eval.value import (
    MUTATED,
    OFFLINE,
    PLAIN,
    RELEASE,
    Case,
    PartialValue,
    boolean,
    with_cases,
)
from migrate.sources.helm.values import EACH, UNKNOWN, Values
from migrate.template.formulas import Atom, Formula, all_of, any_of, within
from migrate.yamltext.nodes import Path

KUBE_VERSION = ".Capabilities.KubeVersion"
API_VERSIONS = ".Capabilities.APIVersions"
API_OVERRIDE = re.compile(r"api_?version", re.IGNORECASE)
VERSION_OVERRIDE = re.compile(r"(?:kube|k8s)\w*version", re.IGNORECASE)

_UNKNOWN_TO_HELM = "apiregistration.k8s.io"
_OLDEST_MINOR = 16  # no API that changed its shape has a successor older than this
# Whoever overrides one of these chooses an API on purpose, so only the default is judged.
_CHOOSES_API = re.compile(rf"{API_OVERRIDE.pattern}|{VERSION_OVERRIDE.pattern}", re.IGNORECASE)
_VERSION_FIELDS: dict[Path, Callable[[Release], Any]] = {
    **dict.fromkeys([(), ("Version",), ("GitVersion",)], lambda r: f"v1.{r.minor}.0"),
    ("Major",): lambda release: "1",
    ("Minor",): lambda release: str(release.minor),
}


class BuiltinObjects:
    """`mutated` has what the templates of the chart change, as with `set`."""

    def __init__(
        self, values: Values, cluster: TargetCluster, chart_name: str, mutated: Collection[Mutation]
    ) -> None:
        self.values, self._cluster, self._chart_name = values, cluster, chart_name
        self.paths: dict[str, Path] = {}  # of the values that were read, by their name
        self.mutations = 0  # so far in this template; a value that is read after one is another
        self._mutated = mutated
        self._terms: dict[Path, PartialValue] = {}
        newest = cluster.target.minor
        self._releases = [Release(1, n) for n in range(min(_OLDEST_MINOR, newest), newest + 1)]

    def at(self, path: Path) -> PartialValue:
        if path not in self._terms:
            self._terms[path] = self._term(path)
        term = self._terms[path]
        if self.mutations and MUTATED in term.reads:
            return replace(term, name=f"{term.name} after change {self.mutations}")
        return term

    def _term(self, path: Path) -> PartialValue:
        name = "".join(".*" if part == EACH else f".{part}" for part in path) or "."
        term = PartialValue(name, reads=frozenset([name]), path=path)
        if not path:
            return replace(term, truth=True)
        if path[0] == "Values":
            return self._value(term, path[1:])
        if name.startswith(KUBE_VERSION) and (field := _VERSION_FIELDS.get(path[2:])):
            cases = (Case(field(r), None, self._on_releases([r])) for r in self._releases)
            return with_cases(term, cases)
        if path == ("Chart", "Name") and self._chart_name:
            return replace(term, default=Case(self._chart_name))
        return term

    def _value(self, term: PartialValue, path: Path) -> PartialValue:
        self.paths[term.name] = path
        places = self.values.places(path)
        if any(mutation.reaches(("Values", *path)) for mutation in self._mutated):
            return replace(term, places=places, reads=term.reads | {MUTATED})
        value = self.values.default(path, places)
        is_written = len(places) == 1 and isinstance(value, str | int | float)
        default = Case(value, places[0].origin if is_written else None)
        if EACH in path and len({repr(place.data) for place in places}) > 1:
            return replace(term, places=places)
        is_word = value is not UNKNOWN and not isinstance(value, bool | list | dict)
        is_judged = is_word and EACH not in path and _CHOOSES_API.search(term.name)
        cases = (default,) if is_judged else ()
        return PartialValue(term.name, default, cases, term.reads, path=term.path, places=places)

    def has_api(self, result: PartialValue, named: PartialValue) -> PartialValue:
        """`.Capabilities.APIVersions.Has`, as a real cluster answers it."""
        if not named.cases:
            return result
        answers = ((case.when, self._serves(str(case.value))) for case in named.cases)
        return boolean(result, any_of(all_of(answer) for answer in answers))

    def _serves(self, name: str) -> Formula:
        known = self._cluster.catalogue.lifecycles
        apis = apis_named(name, self._cluster)
        if apis and not self._cluster.catalogue.packs[known[apis[0]].pack].addon:
            serving = [r for r in self._releases if any(known[api].is_served(r) for api in apis)]
            # Helm's own list has each group and version that there ever was, and no kinds.
            is_claimed = name == apis[0].api_version and apis[0].group != _UNKNOWN_TO_HELM
            return self._on_releases(serving, is_claimed)
        # An add-on may not be installed at all.
        return (not apis or any(map(self._cluster.is_served, apis))) and Atom(f"has {name}")

    def _on_releases(self, releases: list[Release], is_claimed: bool | None = None) -> Formula:
        """`is_claimed` is what Helm says with no cluster, if it does not go by the release."""
        target = self._cluster.target
        inside: list[Hashable] = [*releases]
        inside += [OFFLINE] if is_claimed or target in releases else []
        inside += [PLAIN] if is_claimed or (is_claimed is None and target in releases) else []
        return within(RELEASE, inside, [*self._releases, OFFLINE, PLAIN], target)


def apis_named(name: str, cluster: TargetCluster) -> list[Api]:
    """The known APIs that `group/version` or `group/version/Kind` stands for."""
    return [
        api for api in cluster.apis() if name in (api.api_version, f"{api.api_version}/{api.kind}")
    ]
