"""Join the splices of a template's variants into one set that serves them all."""

import re
from collections.abc import Sequence
from itertools import pairwise

from migrate.engine.findings import Blocked
from migrate.template.dialect import Dialect, InlineIf, VariantOutcome, grouped
from migrate.template.documents import DocumentIndex, VariantDocument
from migrate.template.formulas import Clause, holds
from migrate.template.minimal_splices import split_common
from migrate.yamltext.splices import FileSplice, Span

_BELOW = re.compile(r"\n *")
_ABOVE = re.compile(r"\n *\Z")


def merge_splices(
    attempts: Sequence[VariantOutcome], clauses: Sequence[Clause], dialect: Dialect
) -> dict[FileSplice, set[Span]]:
    """Each splice, with the objects that need it. Raises `Blocked`."""
    index = DocumentIndex({attempt.view.doc: None for attempt in attempts if attempt.binding})
    makers: dict[FileSplice, list[VariantOutcome]] = {}
    for own in grouped(attempts, lambda attempt: attempt.view.identity).values():
        for attempt in own:
            for splice in attempt.splices:
                splice = _at_common_place(splice, attempt, own) if splice.is_entry else splice
                makers.setdefault(splice, []).append(attempt)
    result = {}
    for splice, making in _with_rivals_joined(makers, clauses, dialect).items():
        identities = {attempt.view.identity for attempt in making}
        wanted = {attempt.view.doc for attempt in making}
        showing = index.showing(splice.span) if splice.is_entry else []
        if unwanted := [doc for doc in showing if doc not in wanted]:
            conditions = _separating(clauses, wanted, unwanted)
            if not (guard := conditions and dialect.guard(conditions)):
                raise Blocked(
                    "the branches of this template's `if` need different changes", identities
                )
            splice = _guarded(splice, *guard)
        result[splice] = identities
    return result


def _with_rivals_joined(
    makers: dict[FileSplice, list[VariantOutcome]], clauses: Sequence[Clause], dialect: Dialect
) -> dict[FileSplice, list[VariantOutcome]]:
    """Where the branches of one object want two words in one place, let the template choose."""
    joined = dict(makers)
    for first, second in pairwise(sorted(splice for splice in makers if not splice.is_entry)):
        if first.span != second.span or first not in joined:
            continue
        making = [*makers[first], *makers[second]]
        for one, other in ((first, second), (second, first)):
            wanted, unwanted = ({t.view.doc for t in makers[splice]} for splice in (one, other))
            conditions = _separating(clauses, wanted, list(unwanted))
            if conditions and conditions[0][1] and (fork := dialect.fork(conditions)):
                del joined[first], joined[second]
                joined[one._replace(text=_forked(one.text, other.text, fork))] = making
                break
    return joined


def _forked(then: str, otherwise: str, fork: InlineIf) -> str:
    head, old, new, tail = split_common(then, otherwise)
    return head + fork.opening + old + fork.otherwise + new + fork.closing + tail


def _at_common_place(
    splice: FileSplice, attempt: VariantOutcome, attempts: Sequence[VariantOutcome]
) -> FileSplice:
    """An entry that follows a conditional line goes where the variants without that line put it."""
    for other in attempts:
        if other.view.doc.shows(splice.span):
            continue
        for twin in other.splices:
            is_twin = twin.text == splice.text and twin not in attempt.splices
            if is_twin and attempt.view.doc.shows(twin.span):
                return twin
    return splice


def _separating(
    clauses: Sequence[Clause], wanted: set[VariantDocument], unwanted: list[VariantDocument]
) -> list[tuple[str, bool]]:
    """Conditions that all hold where a splice is wanted, and of which one fails everywhere else."""
    constant = [
        (clause, truths.pop())
        for clause in clauses
        if len(truths := {holds(clause.formula, doc.variant) for doc in wanted}) == 1
    ]
    chosen = []
    while unwanted and constant:
        remaining = [
            [doc for doc in unwanted if holds(clause.formula, doc.variant) == truth]
            for clause, truth in constant
        ]
        best = min(range(len(constant)), key=lambda index: len(remaining[index]))
        clause, truth = constant.pop(best)
        chosen.append((clause.source, truth))
        unwanted = remaining[best]
    return [] if unwanted else chosen


def _guarded(splice: FileSplice, opening: str, closing: str) -> FileSplice:
    if below := _BELOW.match(splice.text):
        return splice._replace(text=below[0] + opening + splice.text + below[0] + closing)
    newline = above[0] if (above := _ABOVE.search(splice.text)) else "\n"
    return splice._replace(text=opening + newline + splice.text + closing + newline)
