"""Turn a Go template into an ast, following its helpers."""

import re
from collections import ChainMap
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from migrate.sources.helm.partial_eval.builtin_objects import BuiltinObjects
from migrate.sources.helm.partial_eval.evaluator import Evaluator, FunctionCall, VariableScope
from migrate.sources.helm.partial_eval.output import included, nodes_of
from migrate.sources.helm.partial_eval.value import (
    ABSENT_HELPER,
    PartialValue,
    constant,
    derived,
    truth_of,
)
from migrate.template.ast import Ast, AstNode, Branch, BranchNode, OutputNode, TextNode
from migrate.template.formulas import Atom, Clause, Formula, all_of, may_be, negation
from migrate.template.syntax.actions import Action, Block, Element, Verbatim
from migrate.template.syntax.go import keyword
from migrate.yamltext.splices import Span

MAX_HELPER_DEPTH = 12
MAX_HELPER_CALLS = 5000

_NAME = re.compile(r'["`]([^"`]*)["`]')
_DECLARATION = re.compile(r"\$\w*\s*:?=\s*")


class TemplateBody(NamedTuple):
    """A template file, or a helper that one defines."""

    file: str
    text: str
    parts: Sequence[Element]


@dataclass(frozen=True, slots=True)
class EvaluationLog:
    """What was met on the way."""

    calls: list[FunctionCall] = field(default_factory=list)
    helpers: set[str] = field(default_factory=set)
    live: list[TextNode | OutputNode] = field(
        default_factory=list
    )  # what may be output at the target
    dead: list[TextNode] = field(default_factory=list)  # what a gate keeps from it


def helpers_in(body: TemplateBody) -> Iterator[tuple[str, TemplateBody]]:
    for part in body.parts:
        for action, parts in part.sections if isinstance(part, Block) else ():
            inner = body._replace(parts=parts)
            if action.role == "define" and (name := _NAME.match(action.expression)):
                yield name[1], inner
            yield from helpers_in(inner)


class AstBuilder:
    def __init__(
        self, context: BuiltinObjects, helpers: Mapping[str, TemplateBody], log: EvaluationLog
    ) -> None:
        self.context = context
        self._helpers, self._log = helpers, log
        self._evaluator = Evaluator(context, self._include, log.calls)
        self._results: dict[tuple[str, bool], PartialValue] = {}
        self._is_live = True
        self._open: list[str] = []

    def ast(self, body: TemplateBody, dot: PartialValue | None = None) -> Ast:
        scope = VariableScope(body.file, body.text, dot or self.context.at(()), ChainMap())
        scope.declare("$", scope.dot)
        return tuple(self._nodes(body.parts, scope))

    def _include(self, named: PartialValue, dot: PartialValue) -> PartialValue:
        result, name = derived("include", [named, dot]), str(named.constant)
        if (key := (result.name, self._is_live)) in self._results:
            return self._results[key]
        self._log.helpers.add(name)
        is_spent = len(self._open) == MAX_HELPER_DEPTH or len(self._results) >= MAX_HELPER_CALLS
        if name not in self._helpers or name in self._open or is_spent:
            return replace(result, reads=frozenset([ABSENT_HELPER]))
        self._open.append(name)
        self._results[key] = included(result.name, self.ast(self._helpers[name], dot))
        self._open.pop()
        return self._results[key]

    def _nodes(self, parts: Sequence[Element], scope: VariableScope) -> Iterator[AstNode]:
        for part in parts:
            if isinstance(part, Verbatim):
                span = Span(scope.file, part.start, part.end)
                text = TextNode(scope.text[part.start : part.end], span)
                (self._log.live if self._is_live else self._log.dead).append(text)
                yield text
            elif not isinstance(part, Block):
                yield from self._action(part, scope)
            elif (opening := part.sections[0][0]).role != "define":
                yield from self._choice(part, scope)
            elif keyword(scope.text, opening) == "block":
                yield from self._nodes(part.sections[0][1], scope)

    def _action(self, action: Action, scope: VariableScope) -> Iterator[AstNode]:
        if action.expression:
            term = self._evaluator.evaluate(action, scope)
            if action.role == "output" and keyword(scope.text, action) != "fail":
                span = Span(scope.file, action.start, action.end)
                output = OutputNode(scope.text[action.start : action.end], span, term.name, term)
                if self._open and (rooted := self._evaluator.from_root(action, term, scope)):
                    output = replace(output, elsewhere=rooted)
                self._log.live.extend([output] * self._is_live)
                yield from nodes_of(output, scope.text)

    def _choice(self, block: Block, scope: VariableScope) -> Iterator[AstNode]:
        branches: list[Branch] = []
        rest: Formula = True
        is_gate = False
        for action, parts in block.sections:
            scope = scope.inside(
                rest
            )  # a variable of one condition is there for the later branches
            term = self._evaluator.evaluate(action, scope) if action.expression else constant(True)
            is_gate |= term.asks_cluster
            formula = Atom(f"range {term.name}") if action.role == "loop" else truth_of(term)
            taken, rest = all_of([rest, formula]), all_of([rest, negation(formula)])
            if taken is False and not is_gate:
                continue
            dot = self._dot(action, term, scope)
            nodes = self._branch(parts, replace(scope.inside(taken), dot=dot))
            if taken is True:
                yield from nodes
            elif taken is not False:
                clause = Clause(formula, _DECLARATION.sub("", action.expression, count=1))
                span = Span(scope.file, action.start, action.end)
                branches.append(
                    Branch(clause, span, nodes, action.role == "loop", dot is not scope.dot)
                )
        if branches:
            end = block.end_within_line(scope.text)
            yield BranchNode(tuple(branches), Span(scope.file, end, end) if end else None)

    def _branch(self, parts: Sequence[Element], scope: VariableScope) -> tuple[AstNode, ...]:
        was_live, self._is_live = self._is_live, self._is_live and may_be(scope.conditions[-1], {})
        nodes = tuple(self._nodes(parts, scope))
        self._is_live = was_live
        return nodes

    def _dot(self, action: Action, term: PartialValue, scope: VariableScope) -> PartialValue:
        if action.role == "loop":
            return self._evaluator.item(term)
        return term if keyword(scope.text, action) == "with" else scope.dot
