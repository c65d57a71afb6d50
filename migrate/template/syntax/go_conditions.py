"""Write a formula as the pipeline of a Go template's `if`."""

import re

from migrate.template.formulas import All, Atom, Formula, Not, negation
from migrate.template.syntax.go_pipeline import parse_pipeline


def spelled(condition: Formula) -> str:
    """The subject of each atom is a pipeline. They keep their order, as `and` stops early."""
    match condition:
        case Atom(source):
            return source
        case All(operands):
            return " ".join(["and", *(argument(spelled(one)) for one in operands)])
        case Not(All(operands)) if all(isinstance(one, Not) for one in operands):
            return " ".join(["or", *(argument(spelled(negation(one))) for one in operands)])
        case Not(Atom(source)) if re.fullmatch(r'eq (?:\([^()"]*\)|\S+) "[^"]*"', source):
            return "ne" + source.removeprefix("eq")
        case Not(Atom(source)) if re.fullmatch(r"not [$.\w]+", source):
            return source.removeprefix("not ")
        case Not(operand):
            return f"not {argument(spelled(operand))}"
    raise ValueError(f"{condition} has no source")


def argument(pipeline: str) -> str:
    parsed = parse_pipeline(pipeline)
    is_operand = parsed and [len(command) for command in parsed.commands] == [1]
    return pipeline if is_operand else f"({pipeline})"
