"""What patches do to Flux and Argo CD objects themselves, such as give one another path."""

import re
from collections.abc import Iterable, Iterator

from migrate.kube.objects import api_of, name_of
from migrate.sources.gitops.deployments import Deployment
from migrate.sources.kustomize.build.documents import Location
from migrate.sources.kustomize.build.selection import BuildItem, may_select
from migrate.sources.kustomize.build.steps import (
    BuildStep,
    FieldAction,
    FieldStep,
    JsonPatch,
    MergePatch,
)
from migrate.sources.kustomize.changes.impact import written_paths

_SOURCE = r"spec/(?:template/spec/)?(?:source|sources(?:/[^/]+)?)"
_MOVES = re.compile(rf"spec(?:/path|/sourceRef.*)?|{_SOURCE}(?:/path|/repoURL)?")
_RESHAPES = re.compile(
    rf"(?:spec|{_SOURCE}/kustomize)/(?:patches|components|commonLabels).*|{_SOURCE}/kustomize"
)
_KINDS = ("Kustomization", "HelmRelease", "Application", "ApplicationSet")


def patched_deployments(
    steps: Iterable[BuildStep], deployments: list[Deployment]
) -> dict[Deployment, bool]:
    """Those that may not be applied as they are written, each with whether its path may differ."""
    found: dict[Deployment, bool] = {}
    for step in steps:
        fields = list(_written(step))
        moves = any(map(_MOVES.fullmatch, fields))
        if moves or any(map(_RESHAPES.fullmatch, fields)):
            target = _target(step)
            for one in deployments:
                if may_select(target, BuildItem(data := one.owner.data).become(data)):
                    found[one] = moves or found.get(one, False)
    return found


def carried_patches(step: BuildStep) -> Iterator[Location]:
    """The entries that a patch writes into the `patches` of a Flux or Argo CD object."""
    if isinstance(step, MergePatch | JsonPatch) and _target(step).get("kind") in (None, *_KINDS):
        yield from _entries(step.patch)


def is_for_release(step: BuildStep) -> bool:
    return isinstance(step, MergePatch | JsonPatch) and _target(step).get("kind") == "HelmRelease"


def _entries(location: Location) -> Iterator[Location]:
    if (location / "patch").text:
        yield location
    else:
        for child in (*location.items, *(location / key for key in location.pairs)):
            yield from _entries(child)


def _target(step: BuildStep) -> dict[str, object]:
    assert isinstance(step, MergePatch | JsonPatch | FieldStep)
    if step.selector:
        return step.selector.pairs
    assert isinstance(step, MergePatch)
    api = api_of(step.patch.data)
    return {"kind": api and api.kind, "name": name_of(step.patch.data)}


def _written(step: BuildStep) -> Iterator[str]:
    if isinstance(step, JsonPatch):
        yield from (one["path"].lstrip("/") for one in step.patch.data if one["op"] != "test")
    elif isinstance(step, MergePatch):
        yield from ("/".join(map(str, path)) for path in written_paths(step.patch.data))
    elif isinstance(step, FieldStep) and step.action is FieldAction.REPLACE:
        yield step.path.text.replace(".", "/")
