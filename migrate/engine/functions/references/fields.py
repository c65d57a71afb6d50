"""Take an entry that names one kind, and perhaps some of its fields, to that kind's successor."""

from collections.abc import Mapping, Sequence
from functools import partial
from typing import Any

from migrate.engine.functions.references.pointers import follow_jq, follow_pointer
from migrate.engine.functions.references.selectors import (
    KindSelector,
    is_dead,
    moving_apis,
    names_at,
    only_api,
    record_removal,
    report,
    report_dead,
)
from migrate.engine.rule_context import RuleContext
from migrate.kube.objects import Api
from migrate.language.schema import Step
from migrate.yamltext.edits import Copy, Insert, Remove, Set
from migrate.yamltext.nodes import Path

Arguments = Mapping[str, Sequence[str]]


def follow_kinds(context: RuleContext, scope: Path, step: Step) -> None:
    """The scope is a list of entries, each with a `group`, a `kind` and perhaps a `version`.

    `target` is the key under which an entry has those as a kustomize selector. `pointers` and `jq`
    are the paths of its lists of fields. While the old API is served, the entry stays beside a
    copy for the new one; with `served: [leave]` there is no copy.
    """
    entries = context.get(scope)
    for index in reversed(range(len(entries) if isinstance(entries, list) else 0)):
        _follow(context, (*scope, index), step.with_)


def _follow(context: RuleContext, path: Path, arguments: Arguments) -> None:
    cluster, target = context.cluster, tuple(arguments.get("target", ()))
    reference = context.get((*path, *target))
    selector = _selector(reference, is_kustomize=bool(target))
    if not (olds := list(moving_apis(cluster, selector))):
        if api := only_api(cluster, selector):
            follow_fields(context, path, api, [api], arguments)
        return
    left = [api for api in olds if not selector.selects(cluster.successor(api))]
    if len({api.kind for api in olds}) > 1:
        _report_several(context, path, left, arguments)
        return
    new = cluster.successor((left or olds)[-1])
    if not left:
        follow_fields(context, path, new, olds, arguments)
    elif is_dead(cluster, left):
        if "version" not in reference:  # with one, it is reported as a removed API
            report_dead(context, left, path)
    elif all(map(cluster.is_removed, left)) or "leave" not in arguments.get("served", ()):
        _move(context, path, left, new, arguments)


def _selector(reference: Any, is_kustomize: bool) -> KindSelector:
    defaults = {"group": "*" if is_kustomize else "", "kind": "*", "version": "*"}
    names = [names_at(reference, key, default) for key, default in defaults.items()]
    if is_kustomize:  # regular expressions, of which people write only the plainest
        names = [tuple("|".join(n).replace(".*", "*").strip("^()$").split("|")) for n in names]
    return KindSelector(*names)


def _report_several(
    context: RuleContext, path: Path, left: list[Api], arguments: Arguments
) -> None:
    cluster, target = context.cluster, tuple(arguments.get("target", ()))
    others = [
        _selector(context.get((*path[:-1], index, *target)), bool(target))
        for index in range(len(context.get(path[:-1])))
    ]
    left = [api for api in left if not any(s.selects(cluster.successor(api)) for s in others)]
    if left and not is_dead(cluster, left):
        groups = " and ".join(sorted({cluster.successor(api).api_version for api in left}))
        message = f"this names several kinds, and no longer those that go to {groups}"
        report(context, message, "Write an entry for each of their new groups.", path, left)


def _move(
    context: RuleContext, path: Path, olds: list[Api], new: Api, arguments: Arguments
) -> None:
    """A trial comes first, since the entry for the new API may be there already."""
    trial, target = context.fork(), tuple(arguments.get("target", ()))
    added = path
    if not (is_removed := all(map(context.cluster.is_removed, olds))):
        added = (*path[:-1], int(path[-1]) + 1)
        trial.do(Copy(path, added))
    reference = trial.get((*added, *target))
    for key, value in {"group": new.group, "version": new.version, "kind": new.kind}.items():
        if reference.get(key, value) != value:
            trial.do(Set((*added, *target, key), value))
    follow_fields(trial, added, olds[-1], olds, arguments)
    if trial.get(added) in context.get(path[:-1]):
        edits = [Remove(path)] if is_removed else []
        trial.edits[:] = edits
    context.findings += trial.findings
    for edit in trial.edits:
        context.do(edit)
    if trial.edits:
        record_removal(context, olds)


def follow_fields(
    context: RuleContext, path: Path, api: Api, olds: list[Api], arguments: Arguments
) -> None:
    """Rewrite the entry's lists of fields, which are written for `api`."""
    cluster = context.cluster
    successors = partial(cluster.field_successors, api)
    keeps_old = cluster.successor(api) == api and not all(map(cluster.is_removed, olds))
    for argument, follow in (("pointers", follow_pointer), ("jq", follow_jq)):
        for key in arguments.get(argument, ()):
            texts = context.get((*path, *key.split(".")))
            for index, text in reversed(list(enumerate(texts if isinstance(texts, list) else ()))):
                place = (*path, *key.split("."), index)
                if not isinstance(text, str) or (new := follow(text, successors)) == [text]:
                    continue
                if is_dead(cluster, olds):
                    report_dead(context, olds, place)
                elif new:
                    _rewrite(context, place, [text, *new] if keeps_old else new, olds)
                else:
                    end = cluster.successor(api)
                    message = f"this names a field that {end} has in another place or shape"
                    report(context, message, f"Write it for {end}.", place, olds)


def _rewrite(context: RuleContext, path: Path, texts: list[str], olds: list[Api]) -> None:
    """Put these in the place of a list's item, except those that the list has elsewhere."""
    old, listed = context.get(path), context.get(path[:-1])
    texts = [text for text in texts if text == old or text not in listed]
    if texts == [old]:
        return
    record_removal(context, olds)
    if not texts:
        context.do(Remove(path))
    elif texts[0] != old:
        context.do(Set(path, texts[0]))
    for offset, text in enumerate(texts[1:], start=1):
        context.do(Insert((*path[:-1], int(path[-1]) + offset), text))
