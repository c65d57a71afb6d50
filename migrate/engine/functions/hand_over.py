"""Move a field to another document of the same file."""

from typing import Any

from migrate.engine.rule_context import RuleContext
from migrate.kube.objects import Object, api_of
from migrate.language.schema import Step
from migrate.yamltext.edits import ABSENT, Remove, Set, get, same
from migrate.yamltext.nodes import Path
from migrate.yamltext.placeholders import Unknown


def hand_over(context: RuleContext, scope: Path, step: Step) -> None:
    """`with` gives a kind and a path under `from` and `to`, and values to leave under `except`.

    The rule meets both documents in turn: the giver loses the field, and the taker gains it.
    Nothing happens unless the file has one of each, and the taker has the value or is moving.
    """
    (giving, old), (taking, new) = _place(step, "from"), _place(step, "to")
    giver, taker = _only(context, giving), _only(context, taking)
    if giver is None or taker is None:
        return
    value, taken = get(giver, old), get(taker, new)
    if not _is_literal(value) or value in step.with_.get("except", []):
        return
    if not (same(value, taken) or (taken is ABSENT and _moves(context, taker))):
        return
    if context.data["kind"] == giving and context.get(old) is not ABSENT:
        context.do(Remove(old))
    elif context.data["kind"] == taking and context.get(new) is ABSENT:
        context.do(Set(new, value))


def _place(step: Step, key: str) -> tuple[str, Path]:
    kind, _, path = " ".join(step.with_.get(key, [])).partition(" ")
    return kind, tuple(path.split("."))


def _only(context: RuleContext, kind: str) -> Object | None:
    found = [other for other in context.source.same_file() if other.get("kind") == kind]
    return found[0] if len(found) == 1 else None


def _is_literal(value: Any) -> bool:
    """What a placeholder means in one document, it need not mean in another."""
    return isinstance(value, str | int) and not isinstance(value, Unknown)


def _moves(context: RuleContext, data: Object) -> bool:
    api = api_of(data)
    return api is not None and context.cluster.successor(api) != api
