"""Which file to name for something that shows only in a build."""

from migrate.engine.findings import Blocker, Finding
from migrate.engine.nested import migrate_object
from migrate.sources.kustomize.build.documents import Location
from migrate.sources.kustomize.build.steps import Patch
from migrate.sources.kustomize.builds import Builds, BuiltObject

BY_HAND = (
    "Migrate the object and its patches by hand, and compare `kustomize build` before and after."
)


def cause_of(finding: Finding, output: BuiltObject, builds: Builds) -> Location:
    """The object's own file, or the first patch after which the rules say this of it."""
    resource = output.resource
    patched = [
        (v.step.patch, v.after) for v in output.old.applied_steps if isinstance(v.step, Patch)
    ]
    if output.is_home and not patched:
        return resource.location
    for location, data in [(resource.location, resource.data), *patched]:
        outcome = migrate_object(data or {}, builds.migrator, output.context, resource.ignored)
        if any(other.message == finding.message for other in outcome.findings):
            return location
    return last_writer(output)


def last_writer(output: BuiltObject) -> Location:
    """The place that best stands for what a build does to an object."""
    patches = [v.step.patch for v in output.own(output.old) if isinstance(v.step, Patch)]
    holder = output.kustomization.holder
    if patches:
        return patches[-1]
    return holder if holder and not output.is_home else output.resource.location


def refusing(owner: Location, place: Location, refusal: Finding) -> Blocker:
    reason = f"with {{}}, {refusal.message}"
    return Blocker(
        reason, refusal.advice or BY_HAND, objects=[owner], places=(place,), refusal=refusal
    )
