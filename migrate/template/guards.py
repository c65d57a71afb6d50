"""Find the condition under which a new line is wanted, in the template's own words.

It is built from whole ways into a branch, and never from an inner condition alone. So it holds for
the variants that were not tried too, as long as the same branches decide.
"""

from collections.abc import Collection, Iterator, Sequence
from typing import NamedTuple

from migrate.template.ast import Branch, Chain, TakenBranch
from migrate.template.budget import Budget
from migrate.template.dialect import Question
from migrate.template.formulas import Atom, Formula, Variant, all_of, any_of, holds, negation


class _Term(NamedTuple):
    formula: Formula
    spelled: Formula  # the same, over the source text of each condition

    def negated(self) -> "_Term":
        return _Term(negation(self.formula), negation(self.spelled))


def separating(
    site: Chain,
    chains: Collection[Chain],
    questions: Collection[Question],
    wanted: Sequence[Variant],
    unwanted: Sequence[Variant],
    budget: Budget,
) -> Formula:
    """To write within the branches `site`. False if the choices in `chains` cannot tell."""
    terms = sorted(set(_terms(site, chains, questions)), key=lambda t: (len(s := str(t[1])), s))
    budget.spend(len(terms) * (len(wanted) + len(unwanted)))
    everything = frozenset(range(len(wanted) + len(unwanted)))
    truths: dict[Formula, frozenset[int]] = {}
    for term in terms:
        holding = frozenset(n for n, v in enumerate((*wanted, *unwanted)) if holds(term.formula, v))
        truths[term.spelled], truths[negation(term.spelled)] = holding, everything - holding
    pending = frozenset(range(len(wanted)))
    barred, alternatives = everything - pending, []
    while pending:
        found = _conjunction(truths, pending, pending, barred)
        found = found or _conjunction(truths, frozenset([min(pending)]), pending, barred)
        if not found:
            return False
        alternatives.append(all_of(found))
        pending -= pending.intersection(*(truths[one] for one in found))
    return any_of(alternatives)


def _conjunction(
    truths: dict[Formula, frozenset[int]],
    needed: frozenset[int],
    welcome: frozenset[int],
    barred: frozenset[int],
) -> list[Formula]:
    """Terms that all hold in the `needed` variants, and of which one fails in each barred one."""
    fitting = [term for term, holding in truths.items() if needed <= holding]
    chosen = []
    while barred and fitting:
        best = min(fitting, key=lambda t: (len(barred & truths[t]), -len(welcome & truths[t])))
        if barred <= truths[best]:
            break
        chosen.append(best)
        barred &= truths[best]
    return [] if barred else chosen


def _terms(
    site: Chain, chains: Collection[Chain], questions: Collection[Question]
) -> Iterator[_Term]:
    """The ways into each branch of these choices, past each choice, and to each answer."""
    choices = {(chain[:n], turn.choice) for chain in chains for n, turn in enumerate(chain)}
    for outer, choice in choices:
        if choice in (turn.choice for turn in site) or (way := _way(outer, site)) is None:
            continue
        for branch in choice.branches:
            if (own := _condition(branch, outer, site)) is None:
                break
            yield _joined([*way, own])
            way = [*way, own.negated()]
        else:
            yield _joined(way)
    for (formula, source), chain in questions:
        if (way := _way(chain, site)) is not None:
            yield _joined([*way, _Term(formula, Atom(source))])


def _way(chain: Chain, site: Chain) -> list[_Term] | None:
    """The conditions that lead from the site into these branches, if they can be written."""
    way = []
    for depth, turn in enumerate(chain):
        for position, branch in enumerate(turn.choice.branches[: turn.position + 1]):
            if turn in site:
                break
            if (term := _condition(branch, chain[:depth], site)) is None:
                return None
            way.append(term if position == turn.position else term.negated())
    return way


def _condition(branch: Branch, outer: Chain, site: Chain) -> _Term | None:
    formula, source = branch.clause
    if formula is True:
        return _Term(True, True)
    if not source or _scope(outer) != _scope(site):
        source = branch.rooted() or source
    return _Term(formula, Atom(source)) if source and not branch.repeats else None


def _scope(chain: Chain) -> list[TakenBranch]:
    return [turn for turn in chain if turn.choice.branches[turn.position].rebinds]


def _joined(terms: Sequence[_Term]) -> _Term:
    return _Term(all_of(one.formula for one in terms), all_of(one.spelled for one in terms))
