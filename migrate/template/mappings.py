"""The mappings that the rules change, and the choices that decide what is in each.

A default is right only if it is there in every combination of those choices, so all are tried.
Choices in different mappings do not bear on each other, and are tried side by side.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from migrate.template.ast import BranchNode, Chain
from migrate.template.budget import Budget
from migrate.template.dialect import VariantOutcome, grouped
from migrate.template.documents import ObjectView
from migrate.template.formulas import Variant, all_of, atoms
from migrate.template.solver import Assignment, satisfying
from migrate.template.variants import combinations, count_combinations
from migrate.yamltext.edits import Copy, Move, Set, get
from migrate.yamltext.lines import line_end
from migrate.yamltext.nodes import Collection, Node, Path, Scalar
from migrate.yamltext.splices import Span
from migrate.yamltext.tracing import origin

MAX_COMBINATIONS = 32  # with more, each changed key is combined with one other choice at a time
_ANY_ITEM = -1
_END = ""  # in place of a key: the mapping gets a new last entry


class _ConditionalKey(NamedTuple):
    mapping: Span
    pattern: Path
    key: str
    choice: BranchNode  # the outermost within the mapping


@dataclass(eq=False)
class ChangedMapping:
    chain: Chain  # the branches that it starts in
    entries: dict[str, dict[Chain, None]] = field(default_factory=dict)  # where each key stands
    changed: dict[str, None] = field(default_factory=dict)  # keys

    @property
    def chains(self) -> list[Chain]:
        return list({chain: None for found in self.entries.values() for chain in found})

    def assignments(self, base: Variant, budget: Budget) -> Iterator[Assignment]:
        reached, chains = all_of(turn.formula for turn in self.chain), self._own(self.chains)
        choices = {turn.choice for chain in chains for turn in chain}
        formulas = (branch.clause.formula for choice in choices for branch in choice.branches)
        subjects = {atom.subject for formula in formulas for atom in atoms(formula)}
        for group in self._groups(chains):
            budget.spend(count_combinations(group) * 20)
            for way in combinations(group):
                if found := satisfying(all_of([reached, way]), base, budget):
                    found.kept |= subjects - found.changed.keys()
                    yield found

    def _groups(self, chains: Sequence[Chain]) -> Iterator[Sequence[Chain]]:
        if count_combinations(chains) <= MAX_COMBINATIONS:
            yield chains
            return
        keys = (key for key in self.changed if key != _END)
        for own in {tuple(self._own([*self.entries.get(key, ())])): None for key in keys}:
            yield own
            choices = {turn.choice for chain in own for turn in chain}
            others = (chain for chain in chains if chain[-1].choice not in choices)
            yield from ([*own, one] for one in {one[-1].choice: one for one in others}.values())

    def _own(self, chains: Sequence[Chain]) -> list[Chain]:
        """Without the branches that hold the whole mapping."""
        inner = (tuple(turn for turn in chain if turn not in self.chain) for chain in chains)
        return list(dict.fromkeys(filter(None, inner)))


class ChangedMappings:
    def __init__(self) -> None:
        self.found: dict[object, ChangedMapping] = {}
        self._extents: dict[ObjectView, dict[ChangedMapping, range]] = {}
        self._read: set[tuple[ObjectView, Path, int]] = set()
        self._conditional: dict[ObjectView, list[_ConditionalKey]] = {}
        self._keys: dict[VariantOutcome, list[tuple[Path, str]]] = {}

    def update(self, attempts: Sequence[VariantOutcome]) -> None:
        """A mapping that changes in one variant or list item is watched in all of them."""
        for own in grouped(attempts, lambda attempt: attempt.view.identity).values():
            changed: dict[Path, dict[str, None]] = {}
            for pattern, key in (place for attempt in own for place in self._of(attempt)):
                changed.setdefault(pattern, {})[key] = None
            if any(attempt.edits for attempt in own):
                for pattern, key in self._written_twice([attempt.view for attempt in own]):
                    changed.setdefault(pattern, {})[key] = None
            for view in (attempt.view for attempt in own):
                for pattern, keys in changed.items():
                    if (view, pattern, len(keys)) not in self._read:
                        self._read.add((view, pattern, len(keys)))
                        for path in _matching(view.data, pattern):
                            self._add(view, path, keys)

    def around(self, view: ObjectView, span: Span) -> list[ChangedMapping]:
        """Those that this place of the source is in, the innermost first."""
        projection, extents = view.doc.projection, self._extents.get(view, {})
        for index in view.doc.touching(span)[:1]:
            segment = projection.segments[index]
            within = min(max(span.start - segment.place.start, 0), len(segment.text))
            offset = projection.starts[index] + within
            inside = [mapping for mapping, extent in extents.items() if offset in extent]
            return sorted(inside, key=lambda mapping: len(extents[mapping]))
        return []

    def copying(self, attempts: Sequence[VariantOutcome]) -> list[Variant]:
        """What it takes for a rule to copy a field, where a condition decides that it must."""
        bases: dict[frozenset[object], Variant] = {}
        for attempt in attempts:
            keys = {
                key for edit in attempt.edits if isinstance(edit, Copy) for key in edit.path[1:]
            }
            entries = (one.entries for one in self._extents.get(attempt.view, ()))
            chains = (
                chain for found in entries for key in keys for chain in found.get(str(key), ())
            )
            tested = (atom for chain in chains for turn in chain for atom in atoms(turn.formula))
            variant = attempt.view.doc.variant
            if base := {atom.subject: variant.get(atom.subject, atom.default) for atom in tested}:
                bases[frozenset(base.items())] = base
        return list(bases.values())

    def _of(self, attempt: VariantOutcome) -> list[tuple[Path, str]]:
        if attempt not in self._keys:
            self._keys[attempt] = _changed_keys(attempt)
        return self._keys[attempt]

    def _written_twice(self, views: Sequence[ObjectView]) -> Iterator[tuple[Path, str]]:
        """The keys that several choices write. It may take all of those for a rule to act."""
        choices: dict[object, BranchNode] = {}
        for view in views:
            if view not in self._conditional:
                self._conditional[view] = list(_conditional_keys(view, (), _node(view, ())))
            for mapping, pattern, key, choice in self._conditional[view]:
                if choices.setdefault((mapping, key), choice) is not choice:
                    yield pattern, key

    def _add(self, view: ObjectView, path: Path, changed: dict[str, None]) -> None:
        projection, offset, start = view.doc.projection, view.doc.start, _start(view, path)
        if (node := _node(view, path)) is None:
            return
        first = projection.segments[projection.index(start)]
        key = (view.identity, projection.source(start), first.caller, first.branches)
        mapping = self.found.setdefault(key, ChangedMapping(first.branches))
        end = line_end(projection.text, offset + node.end)
        self._extents.setdefault(view, {})[mapping] = range(start + 1, end + 1)
        mapping.changed |= changed
        for name, value in (
            zip(node.keys, node.values, strict=True) if isinstance(node, Collection) else ()
        ):
            last = value if name.text in changed or isinstance(value, Scalar) else name
            segments = projection.between(offset + name.start, offset + last.end)
            mapping.entries.setdefault(name.text, {}).update(
                (one.branches, None) for one in segments
            )
        if _END in changed:
            chain = projection.segments[projection.index(end - 1)].branches
            mapping.entries.setdefault(_END, {})[chain] = None


def _node(view: ObjectView, path: Path) -> Node | None:
    return view.document.tree.node_at((*view.path, *path))


def _start(view: ObjectView, path: Path) -> int:
    """Of the key or dash that opens a mapping. Its own first key may be conditional."""
    start = view.offset(path)
    if path and isinstance(path[-1], int):
        return max(view.doc.projection.text.rfind("-", view.offset(path[:-1]), start), 0) or start
    return start


def _pattern(path: Sequence[str | int]) -> Path:
    return tuple(_ANY_ITEM if isinstance(part, int) else part for part in path)


def _conditional_keys(view: ObjectView, path: Path, node: Node | None) -> Iterator[_ConditionalKey]:
    projection, offset = view.doc.projection, view.doc.start
    if not isinstance(node, Collection) or not node.values:
        return
    start = _start(view, path) if node.keys else 0
    outer = projection.segments[projection.index(start)].branches
    for key in node.keys:
        chain = projection.segments[projection.index(offset + key.start)].branches
        for turn in [turn for turn in chain if turn not in outer][:1]:
            yield _ConditionalKey(projection.source(start), _pattern(path), key.text, turn.choice)
    names: Sequence[str | int] = [key.text for key in node.keys] or range(len(node.values))
    for name, value in dict(zip(names, node.values, strict=True)).items():
        yield from _conditional_keys(view, (*path, name), value)


def _changed_keys(attempt: VariantOutcome) -> list[tuple[Path, str]]:
    """Each key that is written or taken, with the innermost mapping that was there before."""
    found: list[tuple[Path, str]] = []
    for index, edit in enumerate(attempt.edits):
        if edit.path == ("apiVersion",):
            continue
        for path in (edit.path, edit.source) if isinstance(edit, Move) else (edit.path,):
            *holder, key = origin(path, attempt.edits[:index])
            while not isinstance(mapping := get(attempt.view.data, tuple(holder)), dict):
                *holder, key = holder
            pattern = _pattern(holder)
            found.append((pattern, str(key)))
            is_new = isinstance(edit, Set | Copy) and key not in mapping
            if is_new and mapping.keys().isdisjoint(getattr(edit, "before", ())):
                found.append((pattern, _END))
    return found


def _matching(data: Any, pattern: Path, path: Path = ()) -> Iterator[Path]:
    if not pattern:
        yield from [path] if isinstance(data, dict | None) else []
    elif pattern[0] == _ANY_ITEM and isinstance(data, list):
        for index, item in enumerate(data):
            yield from _matching(item, pattern[1:], (*path, index))
    elif isinstance(data, dict) and pattern[0] in data:
        yield from _matching(data[pattern[0]], pattern[1:], (*path, pattern[0]))
