"""Label selectors as text, such as `tier in (web, api), !canary, shard>2`.

https://github.com/kubernetes/apimachinery/blob/master/pkg/labels/selector.go
"""

import re
from collections.abc import Iterable
from typing import Any

from migrate.yamltext.edits import ABSENT, get
from migrate.yamltext.placeholders import Unknown

_REQUIREMENT = re.compile(
    r"\s*+(?:!\s*+(?P<absent>[\w./-]++)|(?P<key>[\w./-]++)\s*+(?:"
    r"(?P<set>in|notin)\s*+\((?P<values>[\w.,\s-]*+)\)"
    r"|(?P<sign>!=|==?|[<>])\s*+(?P<value>[\w.-]*+))?)\s*+(?:,(?!\s*\Z)|\Z)",
    re.ASCII,
)
_INTEGER = re.compile(r"[-+]?[0-9]{1,18}")
# Kustomize keeps annotations of its own on an object while it builds.
_BUILD_ANNOTATION = "config.kubernetes.io/"


def all_hold(verdicts: Iterable[bool | None]) -> bool | None:
    """`all`, where None stands for unknown."""
    result: bool | None = True
    for verdict in verdicts:
        if verdict is False:
            return False
        result = result and verdict
    return result


def meets(selector: str, labels: Any) -> bool | None:
    """None if the selector cannot be read, or asks for a value that is not known."""
    requirements, position = [], 0
    while position < len(selector.rstrip()):
        if not (requirement := _REQUIREMENT.match(selector, position)):
            return None
        requirements.append(requirement)
        position = requirement.end()
    return all_hold(_holds(requirement, labels) for requirement in requirements)


def _holds(requirement: re.Match[str], labels: Any) -> bool | None:
    key = requirement["key"] or requirement["absent"]
    found, operator = get(labels, (key,)), requirement["set"] or requirement["sign"]
    if isinstance(labels, Unknown) or (found is ABSENT and _BUILD_ANNOTATION in key):
        return None
    if not operator:
        return (found is ABSENT) == bool(requirement["absent"])
    if found is ABSENT:
        return operator in ("!=", "notin")
    if type(found) is not str:
        return None  # a placeholder, or `yes` or `1.10`, which Kustomize reads as they are spelt
    if operator in ("<", ">"):
        if not _INTEGER.fullmatch(bound := requirement["value"]):
            return None
        difference = int(found) - int(bound) if _INTEGER.fullmatch(found) else 0
        return difference < 0 if operator == "<" else difference > 0
    listed = requirement["values"] if requirement["set"] else requirement["value"]
    return (found in map(str.strip, listed.split(","))) != (operator in ("!=", "notin"))
