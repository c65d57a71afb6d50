"""Draft the change of a whole tree, and find what stands in its way."""

from collections import defaultdict
from collections.abc import Collection, Iterator
from dataclasses import replace

from migrate.engine.findings import Blocker
from migrate.engine.nested import migrate_object
from migrate.engine.outcome import Outcome
from migrate.sources.kustomize.blame import last_writer, refusing
from migrate.sources.kustomize.build.change_set import ChangeSet
from migrate.sources.kustomize.build.documents import Location
from migrate.sources.kustomize.build.selection import exactly
from migrate.sources.kustomize.build.steps import (
    FieldStep,
    Patch,
    locations_of,
    selector_of,
)
from migrate.sources.kustomize.builds import Builds, BuiltObject, Resource, StepMatch, refused
from migrate.sources.kustomize.changes.amendments import with_additions
from migrate.sources.kustomize.changes.blockers import collisions
from migrate.sources.kustomize.changes.overlay_repair import OverlayRepair
from migrate.sources.kustomize.changes.patches import follow_patch
from migrate.sources.kustomize.changes.selectors import follow_field, follow_selector, keep_narrow
from migrate.sources.kustomize.changes.verify import step_blocker
from migrate.sources.kustomize.context import BuildContext
from migrate.yamltext.diff import data_diff
from migrate.yamltext.edits import dotted
from migrate.yamltext.nodes import Path
from migrate.yamltext.tracing import is_within, origin


def plan_changes(builds: Builds, blocked: Collection[Location]) -> tuple[ChangeSet, list[Blocker]]:
    """The changes that move all but the `blocked` objects. Use them only if no blocker comes."""
    change_set = ChangeSet()
    blockers = list(_follow_steps(builds, blocked, change_set))
    for resource in builds.resources.values():
        if resource.changes and resource.location not in blocked:
            outcome = migrate_resource(resource, builds, change_set)
            if (refusals := refused(outcome)) and not outcome.edits:
                blockers.append(refusing(resource.location, resource.location, refusals[0]))
            findings = (finding for finding in outcome.findings if finding.rewrites)
            change_set.write(resource.location, outcome.edits, [resource.location], findings)
    blockers += _beside_unseen(builds, change_set)
    if blockers or not (any(change_set.changes()) or any(_movers(builds, blocked))):
        return change_set, blockers
    repair = OverlayRepair(builds, blocked)
    for output in _movers(builds, blocked):
        change_set = repair.corrected(output, change_set)
    blockers = [*_shortcomings(repair, change_set), *collisions(builds, blocked)]
    return with_additions(change_set), blockers


def _movers(builds: Builds, blocked: Collection[Location]) -> Iterator[BuiltObject]:
    """Those of a base come before those of its overlays."""
    return (o for o in builds.outputs if o.resource.changes and o.resource.location not in blocked)


def _follow_steps(
    builds: Builds, blocked: Collection[Location], change_set: ChangeSet
) -> Iterator[Blocker]:
    """One selector or path can make several steps, such as a field spec in each overlay."""
    selectors: dict[Location, list[StepMatch]] = defaultdict(list)
    fields: dict[Location, list[StepMatch]] = defaultdict(list)
    for step, matches in builds.matches.items():
        if selector := selector_of(step):
            selectors[selector] += matches
        if isinstance(step, FieldStep):
            fields[step.path] += matches
        elif isinstance(step, Patch):
            free = [
                one
                for one in matches
                if one.applied.is_certain and one.output.resource.location not in blocked
            ]
            yield from follow_patch(step, free, builds, change_set)
    for selector, matches in selectors.items():
        follow_selector(selector, matches, blocked, builds, change_set)
    for matches in fields.values():
        yield from follow_field(matches, blocked, builds, change_set)
    for step, matches in builds.matches.items():
        if isinstance(step, Patch):
            keep_narrow(step, matches, builds, change_set)


def _beside_unseen(builds: Builds, change_set: ChangeSet) -> Iterator[Blocker]:
    """A target without a plain name may also select objects of a remote base."""
    for step in builds.matches:
        if step not in builds.graph.beside_unseen or not (selector := selector_of(step)):
            continue
        name = (selector / "name").text
        is_spec = isinstance(step, FieldStep) and step.is_spec
        owners = change_set.owners(selector) if is_spec else change_set.owners(*locations_of(step))
        if owners and (not name or exactly(name) != name):
            reason = "{} must change, and may also patch objects from a remote base or plugin"
            advice = "Give its target the name of one object, and run kmigrate again."
            yield Blocker(reason, advice, objects=owners, places=(selector,))


def _shortcomings(repair: OverlayRepair, change_set: ChangeSet) -> Iterator[Blocker]:
    builds, blocked = repair.builds, repair.blocked
    for output in builds.outputs:
        resource, trace = output.resource, builds.replay(output, change_set)
        if blocker := step_blocker(output, trace, blocked, builds, change_set):
            yield blocker
        elif paths := repair.shortfall(output, trace):
            locations = [
                location
                for applied in trace.applied_steps
                for location in locations_of(applied.step)
            ]
            moves = resource.changes and resource.location not in blocked
            owners = [resource.location] if moves else change_set.owners(*locations)
            reason = f"with {{}}, {dotted(paths[0]) or 'all'} of {resource.subject} would differ"
            writers = [locations_of(v.step)[0] for v in trace.applied_steps if paths[0] in v.places]
            yield Blocker(
                reason, objects=owners, places=(writers[-1] if writers else last_writer(output),)
            )


def migrate_resource(resource: Resource, builds: Builds, change_set: ChangeSet) -> Outcome:
    """The change set has the patches already."""
    homes = [output for output in resource.outputs if output.is_home]

    def migrated(context: BuildContext) -> Outcome:
        return migrate_object(resource.data, builds.migrator, context, resource.ignored)

    def shortfall(outcome: Outcome) -> list[Path]:
        candidate = change_set.fork()
        candidate.write(resource.location, outcome.edits, (), ())
        paths: list[Path] = []
        for output in homes:
            trace = builds.replay(output, candidate)
            paths += data_diff(trace.built, output.wanted.data)
            paths += [()] if trace.failures - output.old.failures else []
        return paths

    later = [data for o in homes if o.old.built for data in o.context.later or [o.old.built]]
    others = [history.data for history in builds.graph.builds[homes[0].kustomization].histories]
    context = BuildContext(resource.location.doc, others, later)
    if refused(best := migrated(context)) and not best.edits:
        best = migrated(context := replace(context, hidden=((),)))
    remaining = shortfall(best)
    for path in tuple(remaining):
        clashes = [
            origin(edit.path, best.edits[:index])
            for index, edit in enumerate(best.edits)
            if is_within(edit.path, path) or is_within(path, edit.path)
        ]
        outcome = migrated(narrower := replace(context, hidden=(*context.hidden, *clashes)))
        if outcome.edits and len(left := shortfall(outcome)) < len(remaining):
            best, context, remaining = outcome, narrower, left
    return best
