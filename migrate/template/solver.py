"""Find values for the subjects of a formula that make it hold, changing as few as can be."""

from collections.abc import Hashable, Iterator
from dataclasses import dataclass, field

from migrate.template.budget import Budget
from migrate.template.formulas import All, Atom, Formula, Not, Variant, holds

ANOTHER = object()  # a value that no test asks for


@dataclass(slots=True)
class Assignment:
    """How a variant differs from its base, and where it must not."""

    changed: dict[str, Hashable] = field(default_factory=dict)
    kept: set[str] = field(default_factory=set)

    def agrees(self, other: "Assignment") -> bool:
        return (
            other.changed.keys().isdisjoint(self.kept)
            and self.changed.keys().isdisjoint(other.kept)
            and all(self.changed.get(name, one) == one for name, one in other.changed.items())
        )

    def add(self, other: "Assignment") -> None:
        self.changed.update(other.changed)
        self.kept.update(other.kept)


@dataclass(slots=True)
class _Search:
    true: dict[str, Atom] = field(default_factory=dict)  # by subject
    false: dict[str, tuple[Atom, ...]] = field(default_factory=dict)
    open: list[All] = field(default_factory=list)  # of each, one operand must be false

    def assume(self, formula: Formula, truth: bool, base: Variant, budget: Budget) -> bool:
        """False if that contradicts the base, or what was assumed before."""
        goals = [(formula, truth)]
        for goal, wanted in goals:
            budget.spend(1)
            if isinstance(goal, Not):
                goals.append((goal.operand, not wanted))
            elif isinstance(goal, All) and wanted:
                goals += [(operand, True) for operand in goal.operands]
            elif isinstance(goal, All):
                self.open.append(goal)
            elif isinstance(goal, Atom) and goal.subject not in base:
                if not self._set(goal, wanted):
                    return False
            elif holds(goal, base) != wanted:
                return False
        return True

    def _set(self, atom: Atom, truth: bool) -> bool:
        if settled := self.true.get(atom.subject):
            return (settled.wanted == atom.wanted) == truth
        denied = self.false.get(atom.subject, ())
        if not truth:
            self.false[atom.subject] = (*denied, atom)
        elif all(one.wanted != atom.wanted for one in denied):
            self.true[atom.subject] = atom
        else:
            return False
        return True

    def ways_on(self, base: Variant, budget: Budget) -> Iterator["_Search"]:
        """One for each way to settle the last open goal. Those that change nothing come first."""
        *rest, goal = self.open
        current = {**base, **{name: atom.wanted for name, atom in self.true.items()}}
        for operand in sorted(goal.operands, key=lambda one: holds(one, current)):
            budget.spend(5 + (len(rest) + len(self.false)) // 50)
            search = _Search(self.true.copy(), self.false.copy(), rest.copy())
            if search.assume(operand, False, base, budget):
                yield search

    def assignment(self) -> Assignment:
        """That a subject is not one value leaves it its default, if that is another."""
        changed: dict[str, Hashable] = {
            name: ANOTHER
            for name, denied in self.false.items()
            if name not in self.true and any(atom.default == atom.wanted for atom in denied)
        }
        changed |= {name: a.wanted for name, a in self.true.items() if a.default != a.wanted}
        return Assignment(changed, (self.true.keys() | self.false.keys()) - changed.keys())


def satisfying(formula: Formula, base: Variant, budget: Budget) -> Assignment | None:
    """None if the formula cannot hold, given the subjects that `base` sets."""
    first = _Search()
    stack = [iter([first])] if first.assume(formula, True, base, budget) else []
    while stack:
        if (search := next(stack[-1], None)) is None:
            stack.pop()
        elif search.open:
            stack.append(search.ways_on(base, budget))
        else:
            return search.assignment()
    return None
