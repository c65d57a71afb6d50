"""A quirk of Kustomize 5 that reaches selectors.

A label that it adds in several places is one node there, so a later step that overwrites it in one
place does so in all. A JSON patch takes the object through JSON, which parts them again.
"""

from collections import defaultdict

from migrate.kube.objects import Object
from migrate.sources.kustomize.build.builtin import builtin_fields
from migrate.sources.kustomize.build.selection import BuildItem
from migrate.sources.kustomize.build.steps import FieldAction, Transformer
from migrate.yamltext.edits import ABSENT, Set, apply_edits, get
from migrate.yamltext.nodes import Path

Shared = list[list[Path]]


def newly_shared(step: Transformer, item: BuildItem) -> Shared:
    groups = defaultdict(list)
    for field, creates in (
        builtin_fields(step.section, item.api) if step.action is FieldAction.MERGE else ()
    ):
        for place in field.find(item.data, creates):
            for key in step.value:
                if get(item.data, (*place, key)) is ABSENT:
                    groups[key].append((*place, key))
    return [group for group in groups.values() if len(group) > 1]


def spread(shared: Shared, before: Object, after: Object) -> tuple[Shared, Object]:
    """The places that are still shared after a step, and the object with its writes in them all."""
    left = [[path for path in group if get(after, path) is not ABSENT] for group in shared]
    for group in left:
        for value in [get(after, path) for path in group if get(after, path) != get(before, path)]:
            after = apply_edits(after, *(Set(path, value) for path in group))
    return left, after
