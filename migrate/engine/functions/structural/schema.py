"""Make a CRD's schema structural, so that it stores and accepts all that it did before.

https://kubernetes.io/docs/tasks/extend-kubernetes/custom-resources/custom-resource-definitions/#specifying-a-structural-schema
"""

from typing import Any

from migrate.engine.functions.structural.junctors import (
    BODY,
    INT_OR_STRING,
    KEEP_UNKNOWN,
    fit_junctors,
)
from migrate.engine.functions.structural.unsupported import (
    drop,
    drop_unfit_list_type,
    is_unsupported,
)
from migrate.engine.rule_context import RuleContext
from migrate.language.paths import is_open
from migrate.language.schema import Step
from migrate.yamltext.edits import ABSENT, Edit, Remove, Set
from migrate.yamltext.nodes import Path
from migrate.yamltext.placeholders import Unknown

_HEADER = {"apiVersion": "string", "kind": "string", "metadata": "object"}
_NAMES = ("name", "generateName")
_MOST_NAMED = 10
_METADATA = "a constraint on metadata other than the name"


def structural_schema(context: RuleContext, scope: Path, step: Step) -> None:
    """The scope is an `openAPIV3Schema`. `with: {unknown: [prune]}` is for one that pruned."""
    root = context.get(scope)
    if isinstance(root, dict):
        if root.get("type") not in (None, "", "object"):
            message = "the schema's root must have the type `object`"
            raise context.refusal(message, "Correct the schema, and run kmigrate again.", scope)
        _give_type(context, scope, "object")
        if root.get("additionalProperties") not in (None, True):
            drop(context, (*scope, "additionalProperties"))
        for name, kind in _HEADER.items():
            if name in _mapping(root.get("properties")):
                _force_type(context, (*scope, "properties", name), kind)
        _fit_metadata(context, (*scope, "properties", "metadata"))
    made = len(context.edits)
    _fit(context, scope, "prune" not in step.with_.get("unknown", []), is_root=True)
    _note_untyped(context, scope, context.edits[made:])


def _note_untyped(context: RuleContext, scope: Path, edits: list[Edit]) -> None:
    """Name the fields that got the marker for want of a type."""
    marked = [e.path[:-1] for e in edits if isinstance(e, Set) and e.path[-1] == KEEP_UNKNOWN]
    marked += [e.path for e in edits if isinstance(e, Set) and e.value == {KEEP_UNKNOWN: True}]
    names = [
        _field_name(p[len(scope) :]) for p in marked if not _mapping(context.get(p)).get("type")
    ]
    if names:
        more = f" and {len(names) - _MOST_NAMED} more" if names[_MOST_NAMED:] else ""
        context.note(
            f"No type could be told for {', '.join(names[:_MOST_NAMED])}{more}, so any value is "
            "allowed there, as before."
        )


def _field_name(path: Path) -> str:
    """As in `spec.ports[].name`, for a path within a schema."""
    name, parts = "", iter(path)
    for part in parts:
        name += {"items": "[]", "additionalProperties": ".*"}.get(
            str(part)
        ) or f".{next(parts, '')}"
    return name.removeprefix(".")


def _fit(context: RuleContext, path: Path, keeps: bool, *, is_root: bool = False) -> None:
    """`keeps` is whether objects kept the fields that the schema does not name."""
    node = context.get(path)
    if node is ABSENT:
        context.do(Set(path, {KEEP_UNKNOWN: True}))
    elif isinstance(node, Unknown) or (isinstance(node, dict) and is_open(node)):
        context.cannot_decide(path)
    elif isinstance(node, dict):
        _drop_unsupported(context, path, keeps)
        fit_junctors(context, path)
        _fit_type(context, path, keeps)
        _fit_children(context, path, keeps, is_root)
        drop_unfit_list_type(context, path)


def _drop_unsupported(context: RuleContext, path: Path, keeps: bool) -> None:
    node = context.get(path)
    for key in node:
        if is_unsupported(key, node[key]):
            drop(context, (*path, key))
        elif key in ("$schema", "id"):
            context.do(Remove((*path, key)))
    extra = node.get("additionalProperties")
    if extra is True and keeps:  # would keep the keys, and prune everything below them
        context.do(Remove((*path, "additionalProperties")))
    elif extra not in (None, True) and node.get("properties"):
        drop(context, (*path, "additionalProperties"))


def _fit_type(context: RuleContext, path: Path, keeps: bool) -> None:
    node = context.get(path)
    if node.get(INT_OR_STRING) is True:
        return
    if node.get("properties") is not None:
        _give_type(context, path, "object")
    elif node.get("items") is not None:
        _give_type(context, path, "array")
    kind = context.get((*path, "type"))
    would_prune = keeps and kind == "object" and node.get("additionalProperties") is None
    if (kind in (ABSENT, "") or would_prune) and node.get(KEEP_UNKNOWN) is not True:
        context.do(Set((*path, KEEP_UNKNOWN), True, BODY))


def _give_type(context: RuleContext, path: Path, kind: str) -> None:
    if context.get((*path, "type")) in (ABSENT, ""):
        context.do(Set((*path, "type"), kind, BODY))


def _force_type(context: RuleContext, path: Path, kind: str) -> None:
    if isinstance(context.get(path), Unknown):
        return
    if context.get((*path, "type")) not in (ABSENT, "", kind):
        drop(context, (*path, "type"))
    _give_type(context, path, kind)


def _fit_children(context: RuleContext, path: Path, keeps: bool, is_root: bool) -> None:
    node = context.get(path)
    properties = node.get("properties")
    if isinstance(properties, Unknown) or (isinstance(properties, dict) and is_open(properties)):
        context.cannot_decide((*path, "properties"))
    elif isinstance(properties, dict):
        for name in properties:
            if not (is_root and name == "metadata"):
                _fit(context, (*path, "properties", name), keeps)
    if node.get("items") is not None or node.get("type") == "array":
        _fit(context, (*path, "items"), keeps)
    if isinstance(node.get("additionalProperties"), dict | Unknown):
        _fit(context, (*path, "additionalProperties"), keeps)


def _fit_metadata(context: RuleContext, path: Path) -> None:
    """The server owns the root's `metadata`, and lets a schema restrict only the names."""
    metadata: Any = context.get(path)
    if not isinstance(metadata, dict):
        return
    for key in metadata:
        if key in ("description", "title", KEEP_UNKNOWN):
            context.do(Remove((*path, key)))
        elif key not in ("type", "properties"):
            drop(context, (*path, key), _METADATA)
    properties = _mapping(metadata.get("properties"))
    if properties and not any(name in properties for name in _NAMES):
        drop(context, (*path, "properties"), _METADATA)
        return
    for name in properties:
        if name in _NAMES:
            _force_type(context, (*path, "properties", name), "string")
            _fit(context, (*path, "properties", name), keeps=False)
        else:
            drop(context, (*path, "properties", name), _METADATA)


def _mapping(value: Any) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}
