"""Argo CD's resource customizations, whose keys name a kind as `group_Kind` or `group/Kind`."""

import re
from functools import partial

from migrate.engine.functions.references.fields import Arguments, follow_fields
from migrate.engine.functions.references.selectors import (
    KindSelector,
    is_dead,
    moving_apis,
    only_api,
    record_removal,
    report,
    report_dead,
)
from migrate.engine.functions.references.yaml_text import within_text
from migrate.engine.rule_context import RuleContext
from migrate.kube.objects import Api
from migrate.language.schema import Step
from migrate.yamltext.edits import ABSENT, Copy, Move
from migrate.yamltext.nodes import Path

_KEY = re.compile(r"(resource\.customizations\.\w+\.|)([a-z0-9.-]+)([_/])([A-Z]\w*)")
_LISTS_OF_FIELDS = ("ignoreDifferences", "ignoreResourceUpdates")


def follow_customizations(context: RuleContext, scope: Path, step: Step) -> None:
    """The scope is a mapping of them, or a string that holds one."""
    value = context.get(scope)
    if isinstance(value, str):
        within_text(context, scope, lambda inner, root: follow_customizations(inner, root, step))
    elif isinstance(value, dict):
        for match in filter(None, map(_KEY.fullmatch, value)):
            _follow(context, scope, match, step.with_)


def _follow(context: RuleContext, scope: Path, key: re.Match[str], arguments: Arguments) -> None:
    cluster, path = context.cluster, (*scope, key[0])
    prefix, group, separator, kind = key.groups()
    selector = KindSelector((group,), (kind,))
    olds = list(moving_apis(cluster, selector) or filter(None, [only_api(cluster, selector)]))
    if not olds:
        return
    api = new = cluster.successor(olds[-1])
    renamed = (*scope, f"{prefix}{new.group}{separator}{new.kind}")
    if renamed != path:
        if context.get(renamed) is not ABSENT:
            return
        if is_dead(cluster, olds):
            report_dead(context, olds, path)
            return
        record_removal(context, olds)
        context.do((Move if all(map(cluster.is_removed, olds)) else Copy)(path, renamed))
        api = olds[-1]
    value = context.get(renamed)
    places = {(*renamed, name): name for name in value} if isinstance(value, dict) else {}
    for place, name in (places or {renamed: prefix.rstrip(".").rpartition(".")[2]}).items():
        if not isinstance(context.get(place), str):
            continue
        if name in _LISTS_OF_FIELDS:
            follow = partial(follow_fields, api=api, olds=olds, arguments=arguments)
            within_text(context, place, follow)
        elif api != new:
            _check_script(context, place, olds, new)


def _check_script(context: RuleContext, path: Path, olds: list[Api], new: Api) -> None:
    moved = context.cluster.moved_keys(olds[-1])
    if read := sorted(moved.intersection(re.findall(r"\w+", context.get(path)))):
        message = f"this names {', '.join(read)}, which {new} has in another place"
        report(context, message, f"Write it for the fields of {new}.", path, olds)
