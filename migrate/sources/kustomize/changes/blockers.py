"""What holds an object back, whatever is drafted for its patches."""

from collections import defaultdict
from collections.abc import Collection, Hashable, Iterator

from migrate.engine.findings import Blocker
from migrate.engine.nested import migrate_object
from migrate.kube.objects import api_of
from migrate.sources.kustomize.blame import cause_of, refusing
from migrate.sources.kustomize.build.documents import Location
from migrate.sources.kustomize.build.steps import MergePatch, Patch, UnknownStep
from migrate.sources.kustomize.builds import Builds, BuiltObject, StepMatch, refused
from migrate.sources.kustomize.changes.impact import is_affected


def initial_blockers(builds: Builds) -> Iterator[Blocker]:
    for resource in builds.resources.values():
        for output in resource.outputs:
            for finding in refused(output.wanted):
                if finding.api or (resource.changes and finding.rule not in resource.ignored):
                    yield refusing(resource.location, cause_of(finding, output, builds), finding)
    for matches in builds.matches.values():
        for match in matches:
            if match.output.resource.changes:
                yield from _not_replayed(match, builds)


def _not_replayed(match: StepMatch, builds: Builds) -> Iterator[Blocker]:
    output, applied = match
    step, owners = applied.step, [output.resource.location]
    if isinstance(step, UnknownStep):
        yield Blocker(step.reason, step.advice, objects=owners, places=(step.entry,))
    elif (
        isinstance(step, MergePatch)
        and (api := api_of(applied.after))
        and api != applied.before.api
    ):
        reason = f"{{}} turns it into a {api.kind}, which has other rules"
        yield Blocker(reason, objects=owners, places=(step.patch,))
    elif isinstance(step, Patch) and not applied.is_certain:
        data, target = applied.before.data, step.selector.pairs if step.selector else None
        outcome = migrate_object(data, builds.migrator, output.context, output.resource.ignored)
        if not outcome.edits or is_affected(
            step.patch.data, target, data, outcome, builds.migrator
        ):
            reason = "the patch at {} would have to change with it, and may or may not select it"
            advice = "Give the patch a target with a plain kind and name, and run kmigrate again."
            yield Blocker(reason, advice, objects=owners, places=(step.selector or step.patch,))


def collisions(builds: Builds, blocked: Collection[Location]) -> Iterator[Blocker]:
    """Kustomize tells objects apart by API and name, and refuses two with the same."""
    groups: dict[Hashable, dict[Hashable, BuiltObject]] = defaultdict(dict)
    for output in builds.outputs:
        resource = output.resource
        for index, applied in enumerate(steps := output.own(output.old)):
            old, step = applied.before.api, applied.step
            new = old if resource.location in blocked else builds.successor(resource, old)
            keys: list[Hashable] = []
            if index in (0, len(steps) - 1):
                namespace, name = applied.before.names[-1]
                keys.append((index == 0, namespace or "default", name))
            if isinstance(step, MergePatch) and not step.selector and applied.is_certain:
                keys.append(step)  # its header must name one object
            for key in keys:
                groups[output.kustomization, new, key].setdefault(old, output)
    for outputs in (group.values() for group in groups.values() if len(group) > 1):
        places = [output.resource.location for output in outputs]
        for resource in (output.resource for output in outputs):
            others = tuple(place for place in places if place != resource.location)
            if others and resource.changes and resource.location not in blocked:
                reason = "it would have the same API and name as {}, and Kustomize refuses that"
                advice = "Keep one of the two, or give them different names."
                yield Blocker(reason, advice, objects=[resource.location], places=others)
