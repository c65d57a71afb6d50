"""Rewrite a JSON pointer or a jq path expression for fields that have moved.

Each function gives the texts that name the same fields afterwards, or none if it cannot tell.
"""

import re
from collections.abc import Callable

from migrate.yamltext.nodes import Path

Successors = Callable[[Path], list[Path]]

_JQ_STEP = re.compile(
    r"""(?: \.([A-Za-z_]\w*) | \."([^"\\]*)" | \.?\["([^"\\]*)"\] | \.?\[\d*\] ) \??""", re.VERBOSE
)
_JQ_PATH = re.compile(rf"(?=\.)(?:{_JQ_STEP.pattern})+", re.VERBOSE)
_JQ_TOKEN = re.compile(r'"(?:[^"\\]|\\.)*"|[()|]')


def follow_pointer(pointer: str, successors: Successors) -> list[str]:
    if not pointer.startswith("/"):
        return [pointer]
    path = tuple(
        int(part) if re.fullmatch(r"\d{1,9}", part) else part for part in pointer.split("/")
    )
    places = successors(path[1:])
    return [pointer] if places == [path[1:]] else [f"/{'/'.join(map(str, p))}" for p in places]


def follow_jq(expression: str, successors: Successors) -> list[str]:
    """Only the path that ends the pipeline is rewritten. Those before it must stay as they are."""
    base: Path = ()
    stages = _stages(expression)
    for stage in stages:
        for match in _JQ_PATH.finditer(stage):
            steps = list(_JQ_STEP.finditer(match[0]))
            path = (*base, *(step[1] or step[2] or step[3] or 0 for step in steps))
            places, is_whole = successors(path), match[0] == stage.strip()
            if places != [path]:
                if not (is_whole and stage is stages[-1]):
                    return []
                if any(place[: len(base)] != base for place in places):
                    return []
                start = expression.rindex(match[0])
                before, after = expression[:start], expression[start + len(match[0]) :]
                return [before + _written(place[len(base) :], steps) + after for place in places]
            if is_whole:
                base = path
    return [expression]


def _stages(expression: str) -> list[str]:
    stages, depth, start = [], 0, 0
    for token in _JQ_TOKEN.finditer(expression):
        depth += (token[0] == "(") - (token[0] == ")")
        if token[0] == "|" and not depth:
            stages.append(expression[start : token.start()])
            start = token.end()
    return [*stages, expression[start:]]


def _written(path: Path, old: list[re.Match[str]]) -> str:
    """The steps that stay keep their spelling, such as `[]?`."""
    spellings = {step[1] or step[2] or step[3]: step[0] for step in old}
    items = iter(step[0] for step in old if not step.lastindex)
    return "".join(
        next(items)
        if isinstance(part, int)
        else spellings.get(part, f".{part}" if part.isidentifier() else f'."{part}"')
        for part in path
    )
