"""Bring a run's Flux and Argo CD objects to bear on its units."""

import os
import pathlib
from collections import defaultdict
from collections.abc import Collection, Sequence
from contextlib import suppress
from functools import cache, cached_property

from migrate.sources.files import ReadError
from migrate.sources.gitops.builds import add_builds
from migrate.sources.gitops.deployments import Deployment, GitOpsObjects
from migrate.sources.gitops.origins import Origin, Origins, is_templated
from migrate.sources.gitops.patched import patched_deployments
from migrate.sources.gitops.unit import GitOpsUnit, Remainder
from migrate.sources.gitops.unreplayed import Unreplayed
from migrate.sources.helm.claim import ChartUnit
from migrate.sources.helm.names import CHART_FILE
from migrate.sources.kustomize.build.search import kustomization_in
from migrate.sources.kustomize.build.steps import MergePatch, locations_of
from migrate.sources.kustomize.claim import Kustomizations
from migrate.sources.unit import Unchecked, Unit


class GitOps:
    """Making one adds the builds that can be replayed to the `kustomizations`."""

    def __init__(
        self,
        files: Sequence[pathlib.Path],
        named: Collection[pathlib.Path],
        charts: Sequence[Unit],
        kustomizations: Kustomizations,
    ) -> None:
        self._kustomizations, self._trees = kustomizations, kustomizations.loader.trees
        folders = [_real(unit.root) for unit in charts if isinstance(unit, ChartUnit)]
        self._templates = {_real(file) for unit in charts for file in unit.files}
        found = GitOpsObjects()
        for file in files:
            with suppress(ReadError):  # it is reported in its turn, if it is part of the run
                found.read(file, kustomizations.loader.read(file).text)
        steps = [step for one in kustomizations.graph.values() for step in one.steps]
        fragments = {step.patch.doc.file for step in steps if isinstance(step, MergePatch)}
        found.deployments = [d for d in found.deployments if d.owner.doc.file not in fragments]
        self._origins = Origins(found, named, self._trees)
        self._root = cache(self._origins.root)
        self._resolved = {one: self._origins.of(one) for one in found.deployments}

        self.unreplayed = unreplayed = Unreplayed(kustomizations, folders)
        for one, origin in self._resolved.items():
            steps += unreplayed.steps_of(one.holders, origin.folder)
        self._sort(patched_deployments(steps, found.deployments))
        for step in steps:
            for location in locations_of(step)[:1]:
                unreplayed.add_carried(step, self._root(location.doc.file))
        for holder in found.parameters:
            unreplayed.add_parameters(holder)
        for file, line, text in found.templates:
            unreplayed.add_template(file, line, text, self._root(file))

    def _sort(self, patched: dict[Deployment, bool]) -> None:
        builds = []
        for one, origin in self._resolved.items():
            if not one.transforms:
                continue
            root = self._root(one.owner.doc.file, one.path)
            if one.is_flux and one.is_helm:
                self.unreplayed.add_release(one, origin)
            elif (origin := self._doubted(one, origin, root, patched)).doubt:
                self.unreplayed.add_deployment(one, origin, root)
            else:
                builds.append((one, origin.folder))
        add_builds(builds, self._kustomizations)

    def _doubted(
        self, one: Deployment, origin: Origin, root: pathlib.Path, patched: dict[Deployment, bool]
    ) -> Origin:
        """A path may be here, and its build still not be what the object says."""
        components = (entry.text for entry in (one.holders[0] / "components").items)
        if patched.get(one):
            return Origin(root, "another patch changes its path")
        if origin.doubt:
            return origin
        if one in patched:
            return Origin(origin.folder, "another patch changes its list of patches")
        if one.owner.doc.file in self._templates:
            return Origin(origin.folder, "it is in a chart's template")
        if any(map(is_templated, components)):
            return Origin(origin.folder, "a component of its build is templated")
        has_file = kustomization_in(str(origin.folder), self._trees)
        if not has_file and self._trees.is_file(origin.folder / CHART_FILE):
            return Origin(origin.folder, "its chart is not rendered")
        return origin

    def reporting(self, units: Sequence[Unit]) -> list[Unit]:
        """The units, each of which also says what is left to say of these objects."""
        left: dict[pathlib.Path, Remainder] = defaultdict(Remainder)
        for step, cause in self.unreplayed.steps:
            left[locations_of(step)[0].doc.file].steps.append((step, cause))
        for one, origin in self._resolved.items():
            if origin.elsewhere:
                reason = "chart" if one.is_helm else "base"
                left[one.owner.doc.file].unchecked.append(Unchecked(reason, origin.elsewhere))
        prunes = any(one.prunes for one in self._resolved)
        if not left and not prunes:
            return list(units)
        remainders = {str(file): remainder for file, remainder in left.items()}
        return [GitOpsUnit(unit, remainders, lambda: self._pruned) for unit in units]

    @cached_property
    def _pruned(self) -> set[pathlib.Path]:
        """The files and folders of the objects that a Flux Kustomization would prune."""
        places: set[pathlib.Path] = set()
        folders = {o.folder for d, o in self._resolved.items() if d.prunes and not o.elsewhere}
        for folder in folders:
            if path := kustomization_in(str(folder), self._trees):
                places.update(f for one in self._kustomizations.below(path) for f in one.files)
            else:
                places |= self._kustomizations.files_under(folder)
        return places


def _real(path: pathlib.Path) -> pathlib.Path:
    return pathlib.Path(os.path.realpath(path))
