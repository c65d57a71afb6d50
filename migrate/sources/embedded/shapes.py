"""What a move to another API means for the host around the object."""

from collections.abc import Iterable
from dataclasses import replace

from migrate.engine.findings import Finding
from migrate.engine.migrator import Migrator
from migrate.engine.outcome import Outcome
from migrate.kube.objects import Api, Object
from migrate.language.schema import Step


def reshapes(api: Api, migrator: Migrator) -> bool:
    """Whether fields move on the way to its successor, which concerns whatever names them."""
    return any(_moves(hop.rule.steps) for hop in migrator.cluster.route(api).hops)


def under_review(review: Finding, outcome: Outcome, old: Object, migrator: Migrator) -> Outcome:
    """The outcome with a host's own review, for which --safe-only holds it back."""
    outcome = replace(outcome, findings=(review, *outcome.findings))
    return migrator.policy.check_outcome(outcome, old)


def _moves(steps: Iterable[Step]) -> bool:
    return any(step.move or step.convert or _moves(step.steps or ()) for step in steps)
