"""Give a list of kinds the successor of each, as an allow list or a policy's match needs."""

from collections.abc import Sequence
from typing import Any

from migrate.engine.functions.references.selectors import (
    KindSelector,
    is_dead,
    moving_apis,
    names_at,
    record_removal,
    report,
    report_dead,
)
from migrate.engine.functions.references.yaml_text import within_text
from migrate.engine.rule_context import Cluster, RuleContext
from migrate.kube.objects import Api
from migrate.language.schema import Step
from migrate.yamltext.edits import Copy, Insert, Remove, Set
from migrate.yamltext.nodes import Path


def extend_kinds(context: RuleContext, scope: Path, step: Step) -> None:
    """The scope is the list, or a string that holds it.

    `keys` names an entry's keys for its group, its kind and, if it has one, its version. With
    `reshaped: [report]`, a kind whose fields move is reported and not added.
    """
    entries = context.get(scope)
    if isinstance(entries, str):
        within_text(context, scope, lambda inner, root: extend_kinds(inner, root, step))
    elif isinstance(entries, list):
        for index in reversed(range(len(entries))):
            _extend(context, (*scope, index), step)


def _extend(context: RuleContext, path: Path, step: Step) -> None:
    cluster, entry, keys = context.cluster, context.get(path), step.with_["keys"]
    is_versioned = len(keys) > 2
    successors: dict[Api, list[Api]] = {}
    for api in moving_apis(cluster, _selector(entry, keys)):
        successors.setdefault(cluster.successor(api), []).append(api)
    added: dict[tuple[str, str], list[str]] = {}
    for new, olds in successors.items():
        if any(_covers(other, entry, new, keys) for other in context.get(path[:-1])):
            continue
        named = str(new) if is_versioned else f"{new.kind} in {new.group}"
        if is_dead(cluster, olds):
            report_dead(context, olds, path)
        elif "report" in step.with_.get("reshaped", ()) and any(map(cluster.moved_keys, olds)):
            message = f"this does not match {named}, where these objects go, with other fields"
            advice = f"Make sure that the policy is right for the fields of {new}, then add that."
            report(context, message, advice, path, olds)
        else:
            record_removal(context, olds)
            added.setdefault((new.group, new.version if is_versioned else ""), []).append(new.kind)
    for (group, version), kinds in reversed(added.items()):
        if _selector(entry, keys).kinds == ("*",) and _are_all(cluster, group, kinds):
            kinds = ["*"]
        is_list = not isinstance(entry.get(keys[1]), str)
        for some in [kinds] if is_list else ([kind] for kind in reversed(kinds)):
            _add(context, path, dict(zip(keys, ([group], some, [version]), strict=False)))


def _selector(entry: Any, keys: Sequence[str]) -> KindSelector:
    """A missing list of groups means all of them, and a missing `group` the core group."""
    groups = names_at(entry, keys[0], "" if keys[0] == "group" else "*")
    return KindSelector(groups, *(names_at(entry, key, "*") for key in keys[1:]))


def _covers(other: Any, entry: Any, api: Api, keys: Sequence[str]) -> bool:
    """An entry that is narrower in another way, such as by name, makes up for nothing."""
    return _selector(other, keys).selects(api) and all(
        key in keys or value == entry.get(key) for key, value in other.items()
    )


def _are_all(cluster: Cluster, group: str, kinds: list[str]) -> bool:
    return all(api.kind in kinds for api in cluster.apis() if api.group == group)


def _add(context: RuleContext, source: Path, fields: dict[str, list[str]]) -> None:
    """A copy has the entry's other keys and its layout, down to its lists' brackets."""
    added = (*source[:-1], int(source[-1]) + 1)
    context.do(Copy(source, added))
    for key, names in fields.items():
        path = (*added, key)
        old = context.get(path)
        if isinstance(old, str):
            context.do(Set(path, names[0]))
        elif not (isinstance(old, list) and old):
            context.do(Set(path, names))
        elif old != names:
            for index in reversed(range(1, len(old))):
                context.do(Remove((*path, index)))
            context.do(Set((*path, 0), names[0]))
            for index, name in enumerate(names[1:], start=1):
                context.do(Insert((*path, index), name))
