"""Write out a list item that used to be implied by another field."""

from migrate.engine.rule_context import RuleContext
from migrate.language.schema import Step
from migrate.yamltext.edits import ABSENT, Copy, dotted, get
from migrate.yamltext.nodes import Path
from migrate.yamltext.placeholders import Unknown


def add_to_list(context: RuleContext, scope: Path, step: Step) -> None:
    """`from` and `to` are keys of the scope: the field, and the list that must have its value."""
    source, target = (*scope, *step.with_["from"]), (*scope, *step.with_["to"])
    value, items = context.get(source), get(context.data, target)
    if value is ABSENT or (isinstance(items, list) and value in items):
        return
    # A null is what a template's loop leaves when it runs over nothing.
    is_known = isinstance(items, list) and not any(isinstance(v, Unknown) for v in (value, *items))
    if not (is_known or items is ABSENT):
        field, listed = dotted(source), dotted(target)
        message = f"{field} no longer counts as one of {listed}, and may not be listed there"
        context.say("manual", message, "Add it, unless it is there once filled in.", source)
    elif context.may_fill((*target, 0), value):
        context.do(Copy(source, (*target, 0)))
