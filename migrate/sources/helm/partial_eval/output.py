"""What an action puts into an ast, and what a helper's ast is as a value."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from itertools import islice
from typing import Literal

from migrate.sources.helm.partial_eval.functions import MAX_TEXT
from migrate.sources.helm.partial_eval.sprig import text_of
from migrate.sources.helm.partial_eval.value import (
    Case,
    PartialValue,
    chosen,
    combined,
    constant,
    value_subject,
)
from migrate.sources.helm.values import UNKNOWN
from migrate.template.ast import (
    Ast,
    AstNode,
    Branch,
    BranchNode,
    IncludeNode,
    KnownOutput,
    OutputNode,
    TextNode,
    leaves,
)
from migrate.template.budget import Budget
from migrate.template.formulas import Atom, Clause, Formula, tests
from migrate.template.syntax.go_conditions import spelled
from migrate.yamltext.lines import line_start
from migrate.yamltext.splices import Span

MAX_INLINED_NODES = 5000

_HEADER = re.compile(r"""[\s-]*(?:\{\{[^}]*\}\}\s*)*["']?(?:apiVersion|kind)["']?\s*:""")
_STRUCTURE = re.compile(r":(?:\s|\Z)|^\s*- ", re.MULTILINE)
_WORD = re.compile(r"[\w./-]*")


def nodes_of(output: OutputNode, text: str) -> Ast:
    """A header is spelled out, and a helper that writes YAML is followed. The rest are outputs."""
    term, span = output.value, output.span
    nodes: Ast = (shaped(output, term),)
    if _HEADER.match(text, line_start(text, span.start), span.start):
        nodes = _spelled(output, term)
    elif term.output is not None:
        nodes = (IncludeNode(term.output, span),)
    for layout in term.layouts:
        nodes = (IncludeNode(tuple(nodes), span, *layout),)
    return nodes


def shaped(output: OutputNode, term: PartialValue) -> OutputNode:
    term = term.bare or term
    usual = term.places[0].data if term.places else None
    if not isinstance(usual, list | dict):
        return output
    shape: Literal["list", "mapping"] = "list" if isinstance(usual, list) else "mapping"
    return replace(output, shape=shape, sources=lambda: [place.span for place in term.places])


def _spelled(output: OutputNode, term: PartialValue) -> Ast:
    if not term.cases:
        return (_with_word(output, term.default, value_subject(term.bare or term)),)
    if len(term.cases) == 1:
        return (_with_word(output, term.cases[0]),)
    branches = (
        Branch(
            Clause(case.when, ""),
            output.span,
            (_with_word(output, case),),
            rooted=partial(_rooted, case.when),
        )
        for case in term.cases
    )
    return (BranchNode(tuple(branches)),)


def _rooted(condition: Formula) -> str:
    """A condition that only tests values, as the template can spell it."""
    for test in tests(condition):
        is_plain = isinstance(test, Atom) and re.fullmatch(r"\.Values(?:\.\w+)+", test.subject)
        if not is_plain:
            return ""
    return spelled(condition).replace(".Values", "$.Values")


def _with_word(output: OutputNode, case: Case, subject: str = "") -> OutputNode:
    if not isinstance(case.value, str | None):
        return output
    word = (case.value or "").strip().strip("\"'")
    if not _WORD.fullmatch(word) or (subject and not word):
        return output
    origin = (
        case.origin if case.origin and case.origin.end - case.origin.start == len(word) else None
    )
    return replace(output, word=KnownOutput(word, origin, subject))


def included(name: str, ast: Ast, budget: Budget) -> PartialValue:
    """The result of a helper. It keeps its ast only if that is YAML, and not just a value."""
    found = list(islice(leaves(ast), MAX_INLINED_NODES))
    budget.spend(len(found))
    if len(found) == MAX_INLINED_NODES:
        return PartialValue(name, reads=frozenset(["include"]))
    if any(map(_is_structure, found)):
        reads = (leaf.value.reads for leaf in found if isinstance(leaf, OutputNode))
        return PartialValue(name, reads=frozenset[str]().union(*reads), output=ast)
    value = _concatenation(ast)
    return PartialValue(name, value.default, value.cases, value.reads)


def _is_structure(leaf: TextNode | OutputNode) -> bool:
    if isinstance(leaf, TextNode):
        return bool(_STRUCTURE.search(leaf.text))
    return bool(leaf.shape or leaf.value.is_dumped)


def _concatenation(ast: Ast) -> PartialValue:
    parts = list(_terms(ast))
    reads = frozenset[str]().union(*(part.reads for part in parts))
    return combined(PartialValue("", reads=reads), parts, _concatenated)


def _terms(ast: Sequence[AstNode]) -> Iterator[PartialValue]:
    for node in ast:
        if isinstance(node, TextNode):
            word = node.text.strip().strip("\"'")
            start = node.span.start + node.text.find(word)
            yield constant(node.text, Span(node.span.file, start, start + len(word)))
        elif isinstance(node, OutputNode):
            yield node.value
        elif isinstance(node, IncludeNode):
            yield _concatenation(node.nodes)
        elif node.branches[0].repeats:
            yield PartialValue("", reads=_concatenation(node.branches[0].nodes).reads)
        else:
            term = constant("")
            for branch in reversed(node.branches):
                term = chosen(branch.clause.formula, _concatenation(branch.nodes), term)
            yield term


def _concatenated(cases: Sequence[Case]) -> Case:
    """The origin is that of the one part which is more than space and quotes."""
    try:
        text = "".join(text_of(case.value) for case in cases)
    except (TypeError, ValueError):
        return Case(UNKNOWN)
    visible = [case.origin for case in cases if text_of(case.value).strip().strip("\"'")]
    return Case(
        text if len(text) <= MAX_TEXT else UNKNOWN, visible[0] if len(visible) == 1 else None
    )
