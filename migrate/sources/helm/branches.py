"""Decide which of an object's headers count, where gates or values choose among several."""

from collections.abc import Mapping, Sequence

from migrate.engine.cluster import TargetCluster
from migrate.engine.findings import Blocker
from migrate.kube.objects import Api, api_of
from migrate.kube.releases import Release
from migrate.sources.helm.partial_eval.value import OFFLINE, RELEASE, is_guess
from migrate.template.ast import Ast, TakenBranch, branches_in
from migrate.template.dialect import VariantOutcome, grouped
from migrate.template.formulas import Formula, Variant, Within, all_of, atoms, holds, tests
from migrate.template.solver import ANOTHER
from migrate.yamltext.edits import Move
from migrate.yamltext.splices import FileSplice
from migrate.yamltext.tracing import origin

HEADER = ("apiVersion",)


def other_clusters(
    ast: Ast, attempts: Sequence[VariantOutcome], cluster: TargetCluster
) -> list[Variant]:
    """Those on which the gates open other branches than at the target, and which matter."""
    gates = release_tests(ast)
    is_misled = any((OFFLINE in gate.inside) != (cluster.target in gate.inside) for gate in gates)
    return [{RELEASE: one} for one in (*_older(gates, attempts, cluster), *[OFFLINE] * is_misled)]


def release_tests(ast: Ast) -> set[Within]:
    found = (test for branch in branches_in(ast) for test in tests(branch.clause.formula))
    return {test for test in found if isinstance(test, Within)}


def _older(
    gates: set[Within], attempts: Sequence[VariantOutcome], cluster: TargetCluster
) -> list[Release]:
    """The releases that take a reshaped body.

    A chart is deployed before its cluster is upgraded, so it must be right on those too.
    """
    if not (oldest := [_oldest(attempt, cluster) for attempt in attempts if _reshaping(attempt)]):
        return []
    releases = (Release(1, minor) for minor in range(min(oldest).minor, cluster.target.minor + 1))
    by_answers = {tuple(release in gate.inside for gate in gates): release for release in releases}
    return [release for release in by_answers.values() if release != cluster.target]


def reconciled(attempts: list[VariantOutcome], cluster: TargetCluster) -> list[VariantOutcome]:
    """A branch that is not taken at the target stays, unless its body changes under it."""
    at_target = (attempt for attempt in attempts if RELEASE not in attempt.view.doc.variant)
    by_api = grouped(at_target, _api)
    checked = (_unless_guessed(attempt, by_api) for attempt in attempts)
    by_object = grouped(checked, lambda attempt: attempt.view.identity)
    return [attempt for own in by_object.values() for attempt in _counting(own, cluster)]


def _counting(attempts: list[VariantOutcome], cluster: TargetCluster) -> list[VariantOutcome]:
    """Of one object."""
    likely = [attempt for attempt in attempts if not _is_far_fetched(attempt, attempts)]
    main = [attempt for attempt in likely if not _is_aside(attempt, likely, cluster)]
    aside = (attempt for attempt in likely if attempt not in main)
    reached = [one for one in aside if any(_is_reached(one, other, cluster) for other in main)]
    counting = {*main, *reached}
    return [one if one in counting else VariantOutcome(one.view, binding=False) for one in attempts]


def _is_far_fetched(attempt: VariantOutcome, attempts: Sequence[VariantOutcome]) -> bool:
    """It supposes a third value where two are named: neither Recreate nor RollingUpdate."""
    for atom in (atom for one in attempt.asked for atom in atoms(one.clause.formula)):
        values = {other.view.doc.variant.get(atom.subject, atom.default) for other in attempts}
        is_named = any(isinstance(value, str) and value != atom.wanted for value in values)
        if is_named and attempt.view.doc.variant.get(atom.subject) is ANOTHER:
            return True
    return False


def _is_aside(
    attempt: VariantOutcome, attempts: Sequence[VariantOutcome], cluster: TargetCluster
) -> bool:
    """It is for an older cluster, or for a user who asks for the old API in the values."""
    if attempt.view.doc.variant.get(RELEASE) == OFFLINE:
        is_deployed = any(RELEASE not in other.view.doc.variant for other in attempts)
        return not (attempt.moves and is_deployed)
    if RELEASE in attempt.view.doc.variant:
        return True
    if not cluster.is_removed(_api(attempt)) or holds(_header_condition(attempt), {}):
        return False
    rivals = (
        o
        for o in attempts
        if RELEASE not in o.view.doc.variant and _are_rivals(_api(o), _api(attempt))
    )
    return any(
        not cluster.is_removed(_api(other)) and holds(_header_condition(other), {})
        for other in rivals
        if not is_guess(_header_condition(other))
    )


def _is_reached(attempt: VariantOutcome, main: VariantOutcome, cluster: TargetCluster) -> bool:
    doc = attempt.view.doc
    release = doc.variant.get(RELEASE, cluster.target)
    if not (splices := _reshaping(main)):
        return False
    is_shared = any(splice in attempt.splices or doc.shows(splice.span) for splice in splices)
    return is_shared and isinstance(release, Release) and release >= _oldest(main, cluster)


def _unless_guessed(
    attempt: VariantOutcome, by_api: Mapping[Api, list[VariantOutcome]]
) -> VariantOutcome:
    """A branch whose condition is unknown may be dead, and then it must not change."""
    turns = attempt.view.turns(HEADER)
    advice = "If this branch is still taken, migrate it by hand. If not, delete it."
    if any(atom.is_gate for turn in _turns_within(attempt) for atom in atoms(turn.formula)):
        return attempt.blocked(
            Blocker("kmigrate cannot evaluate the condition that chooses its fields", advice)
        )
    if attempt.moves and is_guess(all_of(turn.formula for turn in turns)):
        rivals = (o for api in by_api if _are_rivals(api, _api(attempt)) for o in by_api[api])
        if any(not set(turns).issubset(other.view.turns(HEADER)) for other in rivals):
            reason = "kmigrate cannot evaluate the condition that chooses this apiVersion"
            return attempt.blocked(Blocker(reason, advice))
    return attempt


def _turns_within(attempt: VariantOutcome) -> set[TakenBranch]:
    """The branches that hold old fields, in an object whose apiVersion is current."""
    view, edits = attempt.view, attempt.edits
    moved = (origin(e.source, edits[:i]) for i, e in enumerate(edits) if isinstance(e, Move))
    turns = {turn for path in moved for turn in view.key_segment(path).branches}
    return set() if attempt.moves else turns - set(view.key_segment(("metadata",)).branches)


def _are_rivals(first: Api, second: Api) -> bool:
    return first != second and first.kind == second.kind


def _header_condition(attempt: VariantOutcome) -> Formula:
    """What chooses the apiVersion, and not the whole object."""
    whole = set(attempt.view.key_segment(("metadata",)).branches)
    return all_of(turn.formula for turn in attempt.view.turns(HEADER) if turn not in whole)


def _reshaping(attempt: VariantOutcome) -> list[FileSplice]:
    """Its splices, if the old API would not take the result. New fields are no such reason."""
    splices = [splice for splice in attempt.splices if not splice.is_entry]
    return splices if len(splices) > attempt.moves else []


def _oldest(attempt: VariantOutcome, cluster: TargetCluster) -> Release:
    api = api_of(attempt.result)
    return (api and cluster.first_kubernetes(api)) or cluster.target


def _api(attempt: VariantOutcome) -> Api:
    return Api(attempt.view.data["apiVersion"], attempt.view.data["kind"])
