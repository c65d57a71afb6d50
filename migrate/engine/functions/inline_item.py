"""Put a list's item in the place of its name."""

from migrate.engine.rule_context import RuleContext
from migrate.language.paths import parse_path
from migrate.language.schema import Step
from migrate.yamltext.edits import Copy, dotted
from migrate.yamltext.nodes import Path


def inline_item(context: RuleContext, scope: Path, step: Step) -> None:
    """The scope is the name. `with` gives the items' `names`, as in `$.spec.items.*.name`."""
    name = context.get(scope)
    for pattern in map(parse_path, step.with_["names"]):
        for path, value in context.find(pattern, scope):
            if value == name:
                context.do(Copy(path[:-1], scope))
                return
    context.check_decided()
    message = f"{dotted(context.origin(scope))} is not among {step.with_['names'][0].lstrip('$.')}"
    raise context.refusal(message, step.advice, scope)
