"""Choose the variants to try. All combinations of a template's choices would be too many."""

from collections.abc import Iterator
from typing import NamedTuple

from migrate.template.ast import Ast, branch_conditions
from migrate.template.formulas import All, Atom, Formula, Not, Variant, holds, may_be

ANOTHER = object()  # a value that no test asks for
_MAX_STEPS = 5000


class _Way(NamedTuple):
    goals: list[tuple[Formula, bool]]
    settled: Variant
    denied: list[Atom]


def covering(ast: Ast) -> Iterator[Variant]:
    """A few variants that between them take every branch, starting with the defaults."""
    yield {}
    pending = [goal for goal, branch in branch_conditions(ast) if branch and not holds(goal, {})]
    pending = [goal for goal in pending if may_be(goal, {})]
    while pending:
        variant: Variant = {}
        for goal in pending:
            variant = satisfying(goal, variant, {}) or variant
        yield variant
        pending = [goal for goal in pending[1:] if not holds(goal, variant)]


def around(ast: Ast, base: Variant) -> Iterator[Variant]:
    """One variant for each way through each choice, otherwise as close to `base` as can be."""
    for goal, _ in branch_conditions(ast):
        if (settled := satisfying(goal, {}, base)) is not None:
            yield {**base, **settled}


def satisfying(formula: Formula, settled: Variant, base: Variant) -> Variant | None:
    """`settled` with what it takes for the formula to hold, staying close to `base`."""
    ways = [_Way([(formula, True)], settled, [])]
    for _ in range(_MAX_STEPS):
        if not ways:
            break
        way = ways.pop()
        if way.goals:
            ways += _next_ways(way, base)
        elif (variant := _denying(way, base)) is not None:
            return variant
    return None


def _next_ways(way: _Way, base: Variant) -> list[_Way]:
    """The ways to meet one more goal. The one that changes least comes last."""
    *rest, (goal, truth) = way.goals
    way = way._replace(goals=rest)
    if isinstance(goal, Not):
        return [way._replace(goals=[*rest, (goal.operand, not truth)])]
    if not may_be(goal, base, truth):
        return []
    if isinstance(goal, All) and truth:
        return [way._replace(goals=[*rest, *((one, True) for one in goal.operands[::-1])])]
    if isinstance(goal, All):
        current = {**base, **way.settled}
        operands = sorted(goal.operands, key=lambda one: holds(one, current))[::-1]
        return [way._replace(goals=[*rest, (one, False)]) for one in operands]
    if not isinstance(goal, Atom):
        return [way]
    if way.settled.get(goal.subject, goal.wanted if truth else ANOTHER) == goal.wanted:
        return [way._replace(settled={**way.settled, goal.subject: goal.wanted})] if truth else []
    return [] if truth else [way._replace(denied=[*way.denied, goal])]


def _denying(way: _Way, base: Variant) -> Variant | None:
    """Denials are settled last: that a subject is not one value leaves it free to be another."""
    if any(atom.subject in way.settled and holds(atom, way.settled) for atom in way.denied):
        return None
    kept = {atom.subject: base.get(atom.subject, atom.default) for atom in way.denied}
    changed = {atom.subject: ANOTHER for atom in way.denied if holds(atom, base)}
    return {**kept, **changed, **way.settled}
