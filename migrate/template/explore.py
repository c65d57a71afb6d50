"""Run the rules on the variants of one template."""

from collections import deque
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import cached_property

from migrate.engine.policy import Policy
from migrate.kube.objects import Object, api_of
from migrate.template.ast import Ast, Chain
from migrate.template.budget import Budget
from migrate.template.dialect import Dialect, Question, VariantOutcome, grouped
from migrate.template.documents import DocumentIndex, ObjectView, VariantDocument, parse_projection
from migrate.template.formulas import Variant, atoms, holds, negation
from migrate.template.mappings import ChangedMappings
from migrate.template.projection import project
from migrate.template.solver import Assignment, satisfying
from migrate.template.variants import packed, reaching, skipping
from migrate.yamltext.splices import FileSplice, Span

MAX_RETRIES = 64  # variants that are tried because another was not YAML
_WORK_OF_SEGMENT, _WORK_OF_EDIT, _WORK_OF_OBJECT = 10, 300, 1000
_HEADER = (("apiVersion",), ("kind",))

_Rendering = list[VariantDocument]
_TryRules = Callable[[Iterable[VariantDocument]], list[VariantOutcome]]


class TemplateVariants:
    """At first it has a few variants that between them take every branch."""

    def __init__(self, name: str, ast: Ast, base: Variant | None = None) -> None:
        self.name, self.ast, self.budget = name, ast, Budget(name)
        self.renderings: list[_Rendering] = []
        self.attempts: list[VariantOutcome] = []
        self.withdrawn: list[tuple[VariantOutcome, Sequence[FileSplice]]] = []  # what was blocked
        self.mappings = ChangedMappings()
        self.questions: set[Question] = set()  # those that a condition around new lines may ask
        self._by_variant: dict[frozenset[object], _Rendering] = {}
        self._by_text: dict[tuple[object, ...], _Rendering] = {}
        self._retries = MAX_RETRIES
        self._render(base or {}, reaching(ast, base or {}, self.budget))

    @property
    def docs(self) -> list[VariantDocument]:
        return [doc for rendering in self.renderings for doc in rendering]

    @cached_property
    def readable(self) -> DocumentIndex:
        """For use after `run`."""
        return DocumentIndex(doc for doc in self.docs if doc.document)

    def run(self, dialect: Dialect, neighbours: Sequence[Object], policy: Policy) -> None:
        """The first variants show whether anything changes. Only then are others tried."""

        def try_rules(docs: Iterable[VariantDocument]) -> list[VariantOutcome]:
            attempts = []
            for view in (view for doc in docs for view in doc.views):
                attempts.append(attempt := dialect.try_rules(view, neighbours).checked(policy))
                edits = len(attempt.edits)
                self.budget.spend(_WORK_OF_OBJECT + edits * (_WORK_OF_EDIT + edits))
            return attempts

        self.attempts = try_rules(self.docs)
        changes = any(attempt.splices or attempt.is_refused for attempt in self.attempts)
        if changes or dialect.other_bases(self.ast, self.attempts):
            self.attempts += try_rules(self._render({}, skipping(self.ast, {}, self.budget)))
            bases = [*self._headers(), *dialect.other_bases(self.ast, self.attempts)]
            for base in bases:
                for ways in (reaching, skipping):
                    self.attempts += try_rules(
                        self._render(base, ways(self.ast, base, self.budget))
                    )
            self._combine([{}, *bases], try_rules)
            for base in self.mappings.copying(self.attempts):  # what is copied may vary too
                self.attempts += try_rules(
                    self._render(base, reaching(self.ast, base, self.budget))
                )
            self._suppose_otherwise(try_rules)
            self._suppose_unasked()
        self.attempts = dialect.reconciled(self.attempts)

    def deciding(self, view: ObjectView, span: Span) -> Iterator[list[Chain]]:
        """Ever more branches that may decide what is wanted at a place, the nearest first."""
        chains: list[Chain] = []
        yield chains
        for mapping in self.mappings.around(view, span):
            yield (chains := [*chains, *mapping.chains])
        views = (one.view for one in self.attempts if one.view.identity == view.identity)
        yield [*chains, *{chain for one in views for chain in _header_chains(one)}]

    def _render(self, base: Variant, assignments: Iterable[Assignment]) -> list[VariantDocument]:
        """The new documents. Where a variant is not YAML, its assignments are tried in halves."""
        known = len(self.renderings)
        groups = deque([[], *packed(assignments, self.budget)])
        while groups:
            group = groups.popleft()
            changed = {name: value for one in group for name, value in one.changed.items()}
            rendering = self._rendering(base, changed)
            if group[1:] and self._retries > 0 and any(doc.document is None for doc in rendering):
                self._retries -= 2
                groups += [group[: len(group) // 2], group[len(group) // 2 :]]
        return [doc for rendering in self.renderings[known:] for doc in rendering]

    def _rendering(self, base: Variant, changed: Variant) -> _Rendering:
        variant = {**base, **changed}
        if (key := frozenset(variant.items())) in self._by_variant:
            return self._by_variant[key]
        projection = project(self.ast, variant)
        self.budget.spend(len(projection.segments) * _WORK_OF_SEGMENT + len(projection.text))
        mark = (projection.text, *(segment.place for segment in projection.segments))
        own = (frozenset(base.items()), mark)  # what one base gives may not count for another
        if rendering := self._by_text.get((frozenset(), mark)) or self._by_text.get(own):
            rendering[0].variants.append(variant)
        else:
            rendering = self._by_text[own] = list(parse_projection(projection, variant))
            self.renderings.append(rendering)
        self._by_variant[key] = rendering
        return rendering

    def _headers(self) -> list[Variant]:
        """Where one body is output under several APIs, what it takes to get each."""
        bases: dict[frozenset[object], Variant] = {}
        for own in grouped(self.attempts, lambda attempt: attempt.view.identity).values():
            views = {api_of(one.view.data): one.view for one in reversed(own)}
            for view in views.values() if len(views) > 1 else ():
                turns = (turn for chain in _header_chains(view) for turn in chain)
                tested = (atom for turn in turns for atom in atoms(turn.formula))
                base = {a.subject: view.doc.variant.get(a.subject, a.default) for a in tested}
                outputs = (one.output for path in _HEADER for one in view.value_segments(path))
                for word in (one.word for one in outputs if one and one.word and one.word.subject):
                    base[word.subject] = view.doc.variant.get(word.subject, word.text)
                bases[frozenset(base.items())] = base
        return list(bases.values())

    def _combine(self, bases: Sequence[Variant], try_rules: _TryRules) -> None:
        """Try the choices of each changed mapping together, until that shows nothing new."""
        done: set[tuple[object, ...]] = set()
        while True:
            self.mappings.update(self.attempts)
            marks = {(m, len(m.chains), len(m.changed)): m for m in self.mappings.found.values()}
            if not (pending := [mapping for mark, mapping in marks.items() if mark not in done]):
                return
            done.update(marks)
            for base in bases:
                ways = (
                    one for mapping in pending for one in mapping.assignments(base, self.budget)
                )
                self.attempts += try_rules(self._render(base, ways))

    def _suppose_otherwise(self, try_rules: _TryRules) -> None:
        """Add the variants with the other answer, if a condition around new lines serves both."""
        tried: dict[frozenset[object], tuple[_Rendering, list[VariantOutcome]]] = {}
        added: set[frozenset[object]] = set()
        for attempt in self.attempts.copy():
            for question in attempt.asked if attempt.splices else ():
                variant = self._answered_otherwise(question, attempt.view.doc.variant)
                if (key := frozenset(variant.items())) not in tried:
                    projection = project(self.ast, variant)
                    self.budget.spend(len(projection.text) * 2)
                    rendering = list(parse_projection(projection, variant))
                    tried[key] = rendering, try_rules(rendering)
                rendering, attempts = tried[key]
                others = [one for one in attempts if one.view.identity == attempt.view.identity]
                differing = {splice for one in others for splice in one.splices}
                differing ^= set(attempt.splices)
                if others and differing and all(splice.is_entry for splice in differing):
                    self.questions.add(question)
                    if key not in added:
                        added.add(key)
                        self.renderings.append(rendering)
                        self.attempts += attempts
        self.mappings.update(self.attempts)

    def _suppose_unasked(self) -> None:
        """Where the rules do not ask a question, both answers give the same."""
        by_rendering = grouped(self.attempts, lambda attempt: id(attempt.view.doc.variants))
        for attempts in by_rendering.values() if self.questions else ():
            doc = attempts[0].view.doc
            for question in self.questions.difference(*(one.asked for one in attempts)):
                if all(holds(turn.formula, doc.variant) for turn in question.chain):
                    variant = self._answered_otherwise(question, doc.variant)
                    self.budget.spend(len(doc.projection.text))
                    if project(self.ast, variant).text == doc.projection.text:
                        doc.variants.append(variant)

    def _answered_otherwise(self, question: Question, variant: Variant) -> Variant:
        formula = question.clause.formula
        subjects = {atom.subject for atom in atoms(formula)}
        others = {name: value for name, value in variant.items() if name not in subjects}
        opposite = negation(formula) if holds(formula, variant) else formula
        found = satisfying(opposite, others, self.budget)
        return {**others, **found.changed} if found else variant


def _header_chains(view: ObjectView) -> list[Chain]:
    return [
        segment.branches
        for path in _HEADER
        for segment in (view.key_segment(path), *view.value_segments(path))
    ]
