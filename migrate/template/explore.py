"""Run the rules on the variants of one template."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from functools import cache, cached_property
from itertools import islice
from typing import NamedTuple

from migrate.engine.policy import Policy
from migrate.kube.objects import Object, api_of
from migrate.template.ast import Ast, branch_conditions
from migrate.template.dialect import Dialect, VariantOutcome, grouped
from migrate.template.documents import DocumentIndex, VariantDocument, parse_projection
from migrate.template.formulas import Clause, Variant, holds, negation
from migrate.template.projection import project
from migrate.template.variants import around, covering, satisfying
from migrate.yamltext.splices import Span

MAX_DETAILED_VARIANTS = 400


class _Supposed(NamedTuple):
    rendering: list[VariantDocument]
    attempts: dict[Span, list[VariantOutcome]]  # by object


class TemplateVariants:
    def __init__(self, name: str, ast: Ast) -> None:
        self.name, self.ast = name, ast
        self.renderings: list[list[VariantDocument]] = []
        self.attempts: list[VariantOutcome] = []
        self._seen: set[tuple[object, ...]] = set()
        self._asked: list[Clause] = []
        self._render(covering(ast))

    @property
    def docs(self) -> list[VariantDocument]:
        return [doc for rendering in self.renderings for doc in rendering]

    @cached_property
    def readable(self) -> DocumentIndex:
        """For use after `run`."""
        return DocumentIndex(doc for doc in self.docs if doc.document)

    @property
    def clauses(self) -> list[Clause]:
        written = [
            branch.clause
            for _, branch in branch_conditions(self.ast)
            if branch and not branch.repeats
        ]
        return [clause for clause in (*self._asked, *written) if clause.source]

    def run(self, dialect: Dialect, neighbours: Sequence[Object], policy: Policy) -> None:
        """Few variants show whether anything changes. Only then is each choice tried alone."""

        def try_rules(found: Iterable[VariantDocument]) -> list[VariantOutcome]:
            return [
                dialect.try_rules(v, neighbours).checked(policy) for doc in found for v in doc.views
            ]

        self.attempts = try_rules(self.docs)
        unreadable = any(doc.document is None for doc in self.docs)
        changes = any(attempt.splices or attempt.is_refused for attempt in self.attempts)
        if unreadable or changes or dialect.other_bases(self.ast, self.attempts):
            self.attempts += try_rules(self._render(around(self.ast, {})))
            for base in (*self._other_headers(), *dialect.other_bases(self.ast, self.attempts)):
                self.attempts += try_rules(self._render([base, *around(self.ast, base)]))
            supposed = cache(lambda variant: self._supposed(dict(variant), try_rules))
            for attempt in self.attempts.copy():
                for clause in attempt.asked if attempt.splices else ():
                    self._suppose_otherwise(attempt, clause, supposed)
        self.attempts = dialect.reconciled(self.attempts)

    def _render(self, variants: Iterable[Variant]) -> list[VariantDocument]:
        found: list[VariantDocument] = []
        for variant in islice(variants, MAX_DETAILED_VARIANTS if self._seen else None):
            projection = project(self.ast, variant)
            mark = (projection.text, *(segment.place for segment in projection.segments))
            if mark not in self._seen:
                self._seen.add(mark)
                self.renderings.append(list(parse_projection(projection, variant)))
                found += self.renderings[-1]
        return found

    def _other_headers(self) -> list[Variant]:
        """A variant for each further API that one body is output under."""
        headers: dict[Span, dict[object, Variant]] = {}
        for attempt in self.attempts:
            view = attempt.view
            headers.setdefault(view.identity, {}).setdefault(api_of(view.data), view.doc.variant)
        return [v for apis in headers.values() if len(apis) > 1 for v in apis.values() if v]

    def _supposed(
        self, variant: Variant, try_rules: Callable[[list[VariantDocument]], list[VariantOutcome]]
    ) -> _Supposed:
        rendering = list(parse_projection(project(self.ast, variant), variant))
        return _Supposed(
            rendering, grouped(try_rules(rendering), lambda attempt: attempt.view.identity)
        )

    def _suppose_otherwise(
        self, attempt: VariantOutcome, clause: Clause, supposed: Callable[[Hashable], _Supposed]
    ) -> None:
        """Add the variant with the other answer, if a condition around new lines serves both."""
        formula, variant = clause.formula, attempt.view.doc.variant
        opposite = negation(formula) if holds(formula, variant) else formula
        flipped = {**variant, **(satisfying(opposite, {}, variant) or {})}
        rendering, attempts = supposed(frozenset(flipped.items()))
        others = attempts.get(attempt.view.identity, [])
        differing = {splice for other in others for splice in other.splices} ^ set(attempt.splices)
        if others and differing and all(splice.is_entry for splice in differing):
            if rendering not in self.renderings:
                self.renderings.append(rendering)
                self.attempts += [one for group in attempts.values() for one in group]
            self._asked.append(clause)
