"""What patches do to Flux and Argo CD objects themselves, such as give one another path."""

import re
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator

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
from migrate.yamltext.edits import get

_SOURCE = r"spec/(?:template/spec/)?(?:source|sources(?:/[^/]+)?)"
_MOVES = re.compile(rf"spec(?:/path|/sourceRef.*)?|{_SOURCE}(?:/path|/repoURL)?")
_RESHAPES = re.compile(
    rf"(?:spec|{_SOURCE}/kustomize)/(?:patches|components|commonLabels).*|{_SOURCE}/kustomize"
)
_KINDS = ("Kustomization", "HelmRelease", "Application", "ApplicationSet")


def patched_deployments(
    steps: Iterable[BuildStep], reached: Callable[[BuildStep], Iterable[Deployment]]
) -> dict[Deployment, set[str | None]]:
    """Those that may not be applied as written, each with its other paths. None is any path."""
    found: dict[Deployment, set[str | None]] = defaultdict(set)
    for step in steps:
        written = dict(_written(step))
        paths = {
            value if field.endswith("/path") and isinstance(value, str) else None
            for field, value in written.items()
            if _MOVES.fullmatch(field)
        }
        if paths or any(map(_RESHAPES.fullmatch, written)):
            for one in selected(step, reached(step)):
                found[one] |= paths
    return dict(found)


def selected(step: BuildStep, deployments: Iterable[Deployment]) -> Iterator[Deployment]:
    target = _target(step)
    for one in deployments:
        if may_select(target, BuildItem(data := one.owner.data).become(data)):
            yield one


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


def _written(step: BuildStep) -> Iterator[tuple[str, object]]:
    """Each field, as in `spec/path`, with its new value if that is known."""
    if isinstance(step, JsonPatch):
        operations = (one for one in step.patch.data if one["op"] != "test")
        yield from ((one["path"].lstrip("/"), one.get("value")) for one in operations)
    elif isinstance(step, MergePatch):
        for path in written_paths(step.patch.data):
            yield "/".join(map(str, path)), get(step.patch.data, path)
    elif isinstance(step, FieldStep) and step.action is FieldAction.REPLACE:
        yield step.path.text.replace(".", "/"), None
