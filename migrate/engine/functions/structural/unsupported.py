"""What a v1beta1 CRD's schema could hold, and apiextensions.k8s.io/v1 refuses anywhere."""

import re
from typing import Any

from migrate.engine.rule_context import RuleContext
from migrate.yamltext.edits import ABSENT, Remove, dotted, get
from migrate.yamltext.nodes import Path
from migrate.yamltext.placeholders import Unknown

TYPES = ("array", "boolean", "integer", "number", "object", "string")

_KEYWORDS = ("$ref", "additionalItems", "definitions", "dependencies", "patternProperties")
_LIST_TYPE, _LIST_KEYS = "x-kubernetes-list-type", "x-kubernetes-list-map-keys"
# https://github.com/google/re2/wiki/Syntax
_GO_ESCAPE = re.compile(r"\\(?:[xpP]\{\^?\w+\}|[afnrtvxzAbBdDsSwWpPQE0_\W]|[1-7][0-7])")
_GO_CLASS = re.compile(r"\[\^?\]?(?:\[:\^?\w+:\]|[^\]\\])*\]")
_NOT_GO = re.compile(r"\\|\(\?(?:<?[=!]|>)|(?:^|[(|*+])[*+]")
_GO_MOST_REPEATS = 1000


def drop(context: RuleContext, path: Path, what: str = "") -> None:
    """Remove a constraint that v1 cannot express, and say so."""
    named = [part for part in path[path.index("openAPIV3Schema") + 1 :] if part != "properties"]
    context.say(
        "review",
        f"v1 cannot express {what or dotted(tuple(named))} in a schema, so it was dropped",
        "Validation is looser now. If that matters, restate it under x-kubernetes-validations.",
        path,
    )
    context.do(Remove(path))


def is_unsupported(key: str, value: Any) -> bool:
    if isinstance(value, Unknown):
        return key in _KEYWORDS
    return (
        key in _KEYWORDS
        or (key == "uniqueItems" and value is True)
        or (key == "items" and isinstance(value, list))
        or (key == "type" and value not in (*TYPES, None, ""))
        or (key == "pattern" and isinstance(value, str) and _go_refuses(value))
    )


def _go_refuses(pattern: str) -> bool:
    """Lookaround, back references and the like. v1beta1 stored a pattern without compiling it."""
    bare = _GO_CLASS.sub("x", _GO_ESCAPE.sub("x", pattern))
    counts = re.findall(r"\{(?:\d+,)?(\d+),?\}", bare)
    return bool(_NOT_GO.search(bare)) or any(int(count) > _GO_MOST_REPEATS for count in counts)


def drop_unfit_list_type(context: RuleContext, path: Path) -> None:
    """A list's merge strategy must suit its items, which 1.17 and earlier did not check."""
    node = context.get(path)
    if node.get(_LIST_TYPE) is not None and not _suits_its_list_type(node):
        drop(context, (*path, _LIST_TYPE))
        if _LIST_KEYS in node:
            context.do(Remove((*path, _LIST_KEYS)))


def _suits_its_list_type(node: dict[str, Any]) -> bool:
    items = node.get("items")
    if node.get("type") != "array" or not isinstance(items, dict):
        return False
    if node[_LIST_TYPE] == "set" and items.get("type") == "object":
        return items.get("x-kubernetes-map-type") == "atomic"
    keys, required = node.get(_LIST_KEYS), items.get("required")
    return not isinstance(keys, list) or all(
        (isinstance(required, list) and key in required)
        or get(items, ("properties", str(key), "default")) is not ABSENT
        for key in keys
    )
