"""Fit `allOf`, `anyOf`, `oneOf` and `not` into a structural schema, without tightening it."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from migrate.engine.functions.structural.unsupported import TYPES, drop, is_unsupported
from migrate.engine.rule_context import RuleContext
from migrate.yamltext.edits import ABSENT, Remove, Set
from migrate.yamltext.nodes import Path

KEEP_UNKNOWN = "x-kubernetes-preserve-unknown-fields"
INT_OR_STRING = "x-kubernetes-int-or-string"
BODY = ("required", "properties", "additionalProperties", "items")  # new keys go above these

_JUNCTORS = ("allOf", "anyOf", "oneOf", "not")
_PAIR = [{"type": "integer"}, {"type": "string"}]
_PROSE = ("description", "title", "default")
_FORBIDDEN = ("type", "additionalProperties", "nullable")


@dataclass(slots=True)
class _Survey:
    """What one junctor needs in order to stay."""

    idle: list[Path] = field(default_factory=list)  # forbidden, and of no effect
    lost: list[Path] = field(default_factory=list)  # forbidden, and a real constraint
    undeclared: list[Path] = field(default_factory=list)  # to be declared outside
    hopeless: bool = False


def fit_junctors(context: RuleContext, path: Path) -> None:
    if context.get(path).keys().isdisjoint(_JUNCTORS):
        return
    for key in _JUNCTORS:
        node = context.get(path)
        if node.get(key) is None or _became_int_or_string(context, path, key):
            continue
        _lift_types(context, path, node, key)
        survey = _Survey()
        _survey(context, survey, path, path, key, loosens=True)
        if survey.hopeless or _would_be_empty(context.get(path), key):
            drop(context, (*path, key))
            continue
        for place in survey.idle:
            context.do(Remove(place))
        for place in survey.lost:
            drop(context, place)
        for place in survey.undeclared:
            if context.get(place) is ABSENT:
                context.do(Set(place, {KEEP_UNKNOWN: True}))


def _became_int_or_string(context: RuleContext, path: Path, key: str) -> bool:
    node = context.get(path)
    if node.get(INT_OR_STRING) is True and node[key] in (_PAIR, [{"anyOf": _PAIR}]):
        return True
    if key not in ("anyOf", "oneOf") or node.get("type") or node[key] not in (_PAIR, _PAIR[::-1]):
        return False
    if (key, node[key]) != ("anyOf", _PAIR):  # the one spelling that may stay beside the marker
        context.do(Remove((*path, key)))
    context.do(Set((*path, INT_OR_STRING), True))
    return True


def _lift_types(context: RuleContext, outer: Path, node: dict[str, Any], key: str) -> None:
    """A type that every value had to have is stated outside, so that it is not lost."""
    branches = [branch if isinstance(branch, dict) else {} for _, branch in _branches(node, key)]
    if key == "allOf":
        for branch in branches:
            _lift(context, outer, branch)
    elif key != "not" and branches:
        shared = branches[0].get("type")
        if all(branch.get("type") == shared for branch in branches):
            _lift(context, outer, {"type": shared})


def _lift(context: RuleContext, outer: Path, branch: Any) -> None:
    if not isinstance(branch, dict) or context.get((*outer, INT_OR_STRING)) is True:
        return
    if branch.get("type") in TYPES and context.get((*outer, "type")) is ABSENT:
        context.do(Set((*outer, "type"), branch["type"], (*_JUNCTORS, *BODY)))
    _lift(context, (*outer, "items"), branch.get("items"))
    properties = branch.get("properties")
    if isinstance(properties, dict) and context.get((*outer, "additionalProperties")) is ABSENT:
        for name, child in properties.items():
            if name != "metadata":
                _lift(context, (*outer, "properties", name), child)


def _would_be_empty(node: dict[str, Any], key: str) -> bool:
    """A choice between bare types says nothing once the types are gone."""
    return key == "anyOf" and any(
        isinstance(branch, dict) and set(branch) == {"type"} and branch["type"] != node.get("type")
        for _, branch in _branches(node, key)
    )


def _branches(node: dict[str, Any], key: str) -> Iterator[tuple[Path, Any]]:
    if isinstance(node[key], list):
        yield from (((key, index), branch) for index, branch in enumerate(node[key]))
    else:
        yield (key,), node[key]


def _survey(
    context: RuleContext, survey: _Survey, outer: Path, path: Path, key: str, loosens: bool
) -> None:
    """`loosens` is whether a constraint can go from here: under `not`, that would tighten."""
    loosens = loosens and key in ("allOf", "anyOf")
    for step, _ in _branches(context.get(path), key):
        _survey_branch(context, survey, outer, (*path, *step), loosens)


def _survey_branch(
    context: RuleContext, survey: _Survey, outer: Path, path: Path, loosens: bool
) -> None:
    branch = context.get(path)
    if not isinstance(branch, dict):
        return
    for key, value in branch.items():
        if key in _PROSE or (key in _FORBIDDEN and value == _declared(context, outer, key)):
            survey.idle.append((*path, key))
        elif key in _FORBIDDEN or key.startswith("x-kubernetes-") or is_unsupported(key, value):
            survey.lost.append((*path, key))
            survey.hopeless |= not loosens
        elif key in _JUNCTORS:
            _survey(context, survey, outer, path, key, loosens)
        elif key == "items" or (key == "properties" and isinstance(value, dict)):
            survey.hopeless |= isinstance(context.get((*outer, "additionalProperties")), dict)
            survey.hopeless |= key == "properties" and "metadata" in value  # refused at any depth
            for child in [(key,)] if key == "items" else [(key, name) for name in value]:
                survey.undeclared.append((*outer, *child))
                _survey_branch(context, survey, (*outer, *child), (*path, *child), loosens)


def _declared(context: RuleContext, outer: Path, key: str) -> Any:
    stated = context.get((*outer, key))
    if key == "type" and stated is ABSENT and context.get((*outer, "properties")) is not ABSENT:
        return "object"
    return stated
