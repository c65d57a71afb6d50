"""Write out a list item that used to be implied by another field."""

from migrate.engine.rule_context import RuleContext
from migrate.language.schema import Step
from migrate.yamltext.edits import ABSENT, Copy
from migrate.yamltext.nodes import Path


def add_to_list(context: RuleContext, scope: Path, step: Step) -> None:
    """`from` and `to` are keys of the scope: the field, and the list that must have its value."""
    source, target = (*scope, *step.with_["from"]), (*scope, *step.with_["to"])
    value, items = context.get(source), context.get(target)
    if value is ABSENT:
        return
    is_missing = value not in items if isinstance(items, list) else items is ABSENT
    if is_missing and context.may_fill((*target, 0), value):
        context.do(Copy(source, (*target, 0)))
