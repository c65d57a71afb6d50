"""Tell how a replayed build falls short of what it must be."""

from collections.abc import Collection, Iterator

from migrate.engine.findings import Blocker
from migrate.sources.kustomize.blame import BY_HAND
from migrate.sources.kustomize.build.change_set import ChangeSet
from migrate.sources.kustomize.build.documents import Location
from migrate.sources.kustomize.build.replay import Trace
from migrate.sources.kustomize.build.steps import (
    BuildStep,
    FieldAction,
    FieldStep,
    Patch,
    UnknownStep,
    locations_of,
)
from migrate.sources.kustomize.builds import Builds, BuiltObject, StepMatch
from migrate.sources.kustomize.changes.selectors import new_places
from migrate.yamltext.edits import dotted, get
from migrate.yamltext.nodes import Path

_NARROW = "Give it a target that names only the objects that it is for, and run kmigrate again."


def step_blocker(
    output: BuiltObject,
    new: Trace,
    blocked: Collection[Location],
    builds: Builds,
    change_set: ChangeSet,
) -> Blocker | None:
    """Each step must reach the objects and fields that it did, and succeed where it did."""
    resource = output.resource
    for step, reason, advice in _missteps(output, new, blocked, builds):
        locations = locations_of(step)
        own = [resource.location] if resource.changes and resource.location not in blocked else []
        return Blocker(
            reason, advice, objects=change_set.owners(*locations) or own, places=(locations[0],)
        )
    return None


def _missteps(
    output: BuiltObject, new: Trace, blocked: Collection[Location], builds: Builds
) -> Iterator[tuple[BuildStep, str, str]]:
    subject = output.resource.subject
    olds, news = (
        {applied.step: applied for applied in trace.applied_steps} for trace in (output.old, new)
    )
    marks = set()
    for step, old in olds.items():
        applied = news.get(step)
        if isinstance(step, Patch) and not applied:
            yield step, f"{{}} would no longer apply to {subject}", BY_HAND
        elif applied and old.accepted and not applied.accepted:
            yield step, f"{{}} would fail on {subject}", _NARROW
        elif isinstance(step, FieldStep):
            found = new_places(step, StepMatch(output, old), blocked, builds)
            wanted = {(step.action, place) for places in found.values() for place in places}
            marks |= wanted
            if missing := wanted - _marks(new):
                field = dotted(min(missing, key=str)[1])
                yield step, f"{{}} would not reach {field} of {subject}", BY_HAND
            elif applied and step.action is FieldAction.READ and not step.is_spec:
                for place, [moved, *_] in (pair for pair in found.items() if pair[1]):
                    values = get(old.before.data, place), get(applied.before.data, moved)
                    if isinstance(values[0], dict | list) and values[0] != values[1]:
                        yield step, "{} reads a value that changes its shape", BY_HAND
    for step, applied in news.items():
        if step in olds or not isinstance(step, Patch | UnknownStep | FieldStep):
            continue
        # What a field spec writes shows in the output, and can be taken back there.
        is_replayed = isinstance(step, FieldStep) and step.action in (
            FieldAction.MERGE,
            FieldAction.SET,
        )
        if not is_replayed and not (applied.places and _marks(Trace(None, (applied,))) <= marks):
            yield step, f"{{}} does not apply to {subject} today, and then would", _NARROW


def _marks(trace: Trace) -> set[tuple[FieldAction, Path]]:
    return {
        (applied.step.action, place)
        for applied in trace.applied_steps
        if isinstance(applied.step, FieldStep)
        for place in applied.places
    }
