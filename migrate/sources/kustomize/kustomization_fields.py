"""Run the rules for the kustomization file itself, where that leaves every build as it is."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

from migrate.engine.context import ObjectContext
from migrate.engine.findings import Finding
from migrate.engine.nested import migrate_object
from migrate.engine.outcome import Outcome, Proposal, apply_proposals
from migrate.sources.kustomize.build.change_set import ChangeSet
from migrate.sources.kustomize.build.documents import TreeDocument
from migrate.sources.kustomize.build.kustomization import Kustomization
from migrate.sources.kustomize.build.replay import AppliedStep
from migrate.sources.kustomize.build.steps import (
    BuildStep,
    JsonPatch,
    PatchSlot,
    Rename,
    Transformer,
)
from migrate.sources.kustomize.builds import Builds
from migrate.yamltext.tracing import destination

_RULE = "kustomization-fields"
_HEADER = {"apiVersion": "kustomize.config.k8s.io/v1beta1", "kind": "Kustomization"}
_LATE = "patchesJson6902"
# These run between `patches` and the late patches, so alone the rule moves none past them.
_BETWEEN = ("namespace", "namePrefix", "nameSuffix", "labels", "commonLabels", "commonAnnotations")


def modernise(
    doc: TreeDocument, earlier: Sequence[Proposal], builds: Builds, change_set: ChangeSet
) -> Iterator[Proposal]:
    """A proposal for after the `earlier` ones, if the page is a kustomization."""
    if not (kustomization := builds.graph.by_page.get(doc)):
        return
    outcome = Outcome(apply_proposals(doc.document.data, earlier))
    ignored = doc.document.ignored()

    def without(keys: Collection[str]) -> Outcome:
        hidden = {(doc.root / key).path[0] for key in keys}
        seen = {key: value for key, value in outcome.data.items() if key not in hidden}
        made = migrate_object(seen | _HEADER, builds.migrator, ObjectContext(), ignored)
        findings = {r.message: r for r in (*made.findings, *outcome.findings)}.values()
        data = apply_proposals(outcome.data, [Proposal((), "", "", made)])
        return Outcome(data, (*outcome.edits, *made.edits), tuple(findings))

    is_enabled = _RULE in builds.migrator.settings.enable
    if outcome.data.get(_LATE) and (
        not is_enabled or _can_run_earlier(kustomization, builds, change_set)
    ):
        outcome = without(_BETWEEN)
    elif outcome.data.get(_LATE) and builds.migrator.policy.wants(_RULE, ignored=ignored):
        message = f"{_LATE} stays, since under `patches` it could give another result"
        advice = "Move it by hand, and compare `kustomize build` before and after."
        outcome = outcome.with_findings(Finding("manual", _RULE, message, advice, (_LATE,)))
    outcome = without([_LATE] if outcome.data.get(_LATE) else [])
    findings = tuple(replace(r, once=r.level == "hint") for r in outcome.findings)
    strings = (destination(p.path, outcome.edits) for p in earlier if p.holds)
    holds = tuple(filter(None, strings))
    yield Proposal(
        (),
        (doc.root / "kind").text or _HEADER["kind"],
        "",
        replace(outcome, findings=findings),
        holds=holds,
    )


def _can_run_earlier(kustomization: Kustomization, builds: Builds, change_set: ChangeSet) -> bool:
    """Replay every build with the late patches just after the others."""
    steps = kustomization.steps
    slot, closing = (step for step in steps if isinstance(step, PatchSlot))
    start, end = steps.index(slot), steps.index(closing)
    late = [step for step in steps[start + 1 : end] if isinstance(step, JsonPatch)]
    if len(late) != len((slot.holder / _LATE).items):
        return False  # some cannot be read
    applied_steps = {
        step: [applied for _, applied in builds.matches.get(step, ())] for step in late
    }
    if any(_renames(applied) for step in late for applied in applied_steps[step]):
        return False
    is_extended = any(one.extends is kustomization for one in builds.graph.builds)
    if not is_extended and not any(_transforms(step) for step in steps[start:end]):
        return True
    if not all(applied_steps.values()) or not builds.graph.beside_unseen.isdisjoint(late):
        return False
    for output in builds.users[slot]:
        order = [step for step in output.history.steps if step not in (*late, closing)]
        index = order.index(slot) + 1
        history = replace(output.history, steps=(*order[:index], *late, closing, *order[index:]))
        old, new = (
            builds.replay(one, change_set) for one in (output, replace(output, history=history))
        )
        if old.built != new.built or new.failures - old.failures:
            return False
    return True


def _renames(applied: AppliedStep) -> bool:
    """Other objects follow a name that `patches` sets, and not one that a late patch sets."""
    after = applied.before.become(applied.after or {})
    return after.names != applied.before.names or after.api.kind != applied.before.api.kind


def _transforms(step: BuildStep) -> bool:
    if isinstance(step, Rename):
        return bool(step.prefix or step.suffix or step.namespace)
    return isinstance(step, Transformer)
