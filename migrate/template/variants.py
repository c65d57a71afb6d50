"""Choose the variants to try. All combinations of a template's choices would be too many.

Each function gives assignments, and `packed` joins those that agree into one variant. A `base`
has the subjects that are fixed for them all.
"""

from collections.abc import Collection, Iterable, Iterator
from itertools import product

from migrate.template.ast import Ast, BranchNode, Chain, IncludeNode, TakenBranch, branch_conditions
from migrate.template.budget import Budget
from migrate.template.formulas import Formula, Variant, all_of, atoms, holds
from migrate.template.solver import Assignment, satisfying


def reaching(ast: Ast, base: Variant, budget: Budget) -> Iterator[Assignment]:
    """One for each branch that the base does not take. The choices inside keep their defaults."""
    for goal, branch in branch_conditions(ast, budget):
        if branch and not holds(goal, base) and (found := satisfying(goal, base, budget)):
            inside = _subjects(branch.nodes, {**base, **found.changed}, budget)
            found.kept.update(name for name in inside if name not in found.changed)
            yield found


def skipping(ast: Ast, base: Variant, budget: Budget) -> Iterator[Assignment]:
    """One for each choice that can take none of its branches."""
    for goal, branch in branch_conditions(ast, budget):
        if not branch and (found := satisfying(goal, base, budget)):
            yield found


def combinations(chains: Collection[Chain]) -> Iterator[Formula]:
    """What it takes to go each way through the choices that these chains of branches name."""
    return map(all_of, product(*(_ways(*choice) for choice in _by_choice(chains).items())))


def count_combinations(chains: Collection[Chain]) -> int:
    count = 1
    for choice, below in _by_choice(chains).items():
        ways = (count_combinations(below.get(n, ())) for n in range(len(choice.branches)))
        count *= sum(ways) + (choice.skipped is not False)
    return count


def _by_choice(chains: Collection[Chain]) -> dict[BranchNode, dict[int, list[Chain]]]:
    """The rest of each chain, by its first branch."""
    below: dict[BranchNode, dict[int, list[Chain]]] = {}
    for chain in filter(None, chains):
        below.setdefault(chain[0].choice, {}).setdefault(chain[0].position, []).append(chain[1:])
    return below


def _ways(choice: BranchNode, below: dict[int, list[Chain]]) -> Iterator[Formula]:
    for position in range(len(choice.branches)):
        taken = TakenBranch(choice, position).formula
        yield from (all_of([taken, inner]) for inner in combinations(below.get(position, ())))
    if choice.skipped is not False:
        yield choice.skipped


def packed(assignments: Iterable[Assignment], budget: Budget) -> list[list[Assignment]]:
    """Few groups, in each of which all agree."""
    groups: list[tuple[Assignment, list[Assignment]]] = []
    for assignment in assignments:
        if not assignment.changed:
            continue
        budget.spend(len(groups))
        group = next((group for group in groups if group[0].agrees(assignment)), None)
        if group is None:
            groups.append(group := (Assignment(), []))
        group[0].add(assignment)
        group[1].append(assignment)
    return [members for _, members in groups]


def _subjects(ast: Ast, variant: Variant, budget: Budget) -> Iterator[str]:
    """Those that decide what this variant outputs."""
    budget.spend(len(ast))
    for node in ast:
        if isinstance(node, IncludeNode):
            yield from _subjects(node.nodes, variant, budget)
        for branch in node.branches if isinstance(node, BranchNode) else ():
            yield from (atom.subject for atom in atoms(branch.clause.formula))
            if holds(branch.clause.formula, variant):
                yield from _subjects(branch.nodes, variant, budget)
                break
