"""The edits with which a patch makes up for what its base now has, or lacks."""

import json
from typing import Any

from migrate.kube.objects import Object
from migrate.sources.kustomize.build.change_set import AddedOperation, ChangeSet
from migrate.sources.kustomize.build.replay import AppliedStep
from migrate.sources.kustomize.build.steps import JsonPatch, PatchSlot
from migrate.sources.kustomize.json_patch.operations import (
    Operation,
    apply_operation,
    pointer,
    resolve,
)
from migrate.yamltext.edits import ABSENT, Edit, Insert, Remove, Set, apply_edits, get
from migrate.yamltext.errors import EditRefused
from migrate.yamltext.nodes import Path
from migrate.yamltext.scalars import spell

_WHY = "# Keeps the object as it was built under its old API.\n"


def amendment(patch: Any, applied: AppliedStep, path: Path, value: Any) -> Edit | None:
    """The edit after which the patch also writes `value`, or for `ABSENT` removes the field."""
    if isinstance(applied.step, JsonPatch):
        return Insert((len(patch),), operation_for(applied.after, path, value))
    return merge_amendment(patch, applied.before.data, path, value)


def merge_amendment(patch: Any, base: Object, path: Path, value: Any) -> Edit | None:
    lists = [depth for depth, part in enumerate(path) if isinstance(part, int)]
    if lists and get(patch, path[: lists[-1] + 1]) is ABSENT:
        return None
    edit: Edit = Set(path, None if value is ABSENT else value, ("template",))
    if value is ABSENT and (lists or get(base, path) is ABSENT):
        edit = Remove(path)
    try:
        apply_edits(patch, edit)
    except EditRefused:
        return None
    return edit


def missing_parents(operations: list[Operation], data: Object) -> list[Insert]:
    """The operations to insert, so that each `add` finds the mapping that it adds to."""
    inserts: list[Insert] = []
    for index, operation in enumerate(operations):
        parent = resolve(data, operation["path"])[:-1] if operation["op"] == "add" else ()
        depths = [n for n in range(len(parent)) if get(data, parent[: n + 1]) is ABSENT]
        if depths and all(isinstance(part, str) for part in parent[depths[0] :]):
            top = parent[: depths[0] + 1]
            value = get(apply_edits(data, Set(parent, {})), top)
            inserts.append(Insert((index + len(inserts),), operation_for(data, top, value)))
        data, _ = apply_operation(data, operation)
    return inserts


def operation_for(data: Object | None, path: Path, value: Any) -> Operation:
    if value is ABSENT:
        return {"op": "remove", "path": pointer(path)}
    verb = "add" if get(data, path) is ABSENT else "replace"
    return {"op": verb, "path": pointer(path), "value": value}


def with_additions(change_set: ChangeSet) -> ChangeSet:
    """The change set with the new patches written into their kustomizations."""
    groups: dict[tuple[PatchSlot, str], list[AddedOperation]] = {}
    for slot, additions in change_set.additions.items():
        for addition in additions:
            groups.setdefault((slot, str(addition.target)), []).append(addition)
    change_set = change_set.fork()
    for (slot, _), group in groups.items():
        # Only the older field runs after the labels and the namespace.
        location = slot.holder / ("patchesJson6902" if slot.late else "patches")
        text = _WHY + "".join(_spelt(addition.operation) for addition in group)
        entry = {"target": group[0].target, "patch": text.removesuffix("\n")}
        items = change_set.read(location)
        edit = Insert((len(items),), entry) if isinstance(items, list) else Set((), [entry])
        change_set.write(location, [edit], [a.owner for a in group], [a.finding for a in group])
    return change_set


def _spelt(operation: Operation) -> str:
    path = operation["path"]
    lines = [f"- op: {operation['op']}", f"  path: {spell(path)}"]
    if "value" in operation:
        value = operation["value"]
        text = json.dumps(value) if isinstance(value, dict | list) else spell(value)
        lines.append(f"  value: {text}")
    return "".join(f"{line}\n" for line in lines)
