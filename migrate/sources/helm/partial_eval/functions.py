"""The template functions whose result can be worked out: https://masterminds.github.io/sprig/."""

import operator
import re
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import reduce
from typing import Any

from migrate.sources.helm.constraints import allows
from migrate.sources.helm.partial_eval.value import (
    Case,
    Indent,
    PartialValue,
    boolean,
    chosen,
    combined,
    derived,
    equals,
    truth_of,
    with_cases,
)
from migrate.sources.helm.values import UNKNOWN
from migrate.template.formulas import all_of, any_of, negation

MAX_COLUMNS = 200
MAX_TEXT = 200
_MAX_SEARCHED = 20  # enough for a version; a chart's regex could take for ever on more
_KINDS = {str: "string", bool: "bool", dict: "map", list: "slice", type(None): "invalid"}


def text_of(value: Any) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, dict | list):
        raise TypeError("Go has its own way to print a collection")
    return "" if value is None else str(value)


def _integer(value: Any) -> int:
    return int(value) if re.fullmatch(r"-?\d+", text_of(value)) else 0


def _printf(form: str, *values: Any) -> str:
    if re.search("%[^svd]", form):
        raise ValueError("only the plain verbs are known")
    return re.sub("%[vd]", "%s", form) % tuple(map(text_of, values))


def _searched(text: str) -> str:
    if len(text) > _MAX_SEARCHED:
        raise ValueError("too long")
    return text


def _substituted(regex: str, text: str, new: str) -> str:
    return re.sub(regex, re.sub(r"\$\{?(\d+)\}?", r"\\g<\1>", new), _searched(text))


_PURE: dict[str, Callable[..., Any]] = {
    **dict.fromkeys(["int", "int64", "atoi"], _integer),
    **{name: getattr(operator, name) for name in ("lt", "le", "gt", "ge")},
    "contains": lambda part, text: part in text,
    "eq": lambda first, *others: first in others,
    "has": lambda item, items: item in items,
    "hasPrefix": lambda prefix, text: text.startswith(prefix),
    "hasSuffix": lambda suffix, text: text.endswith(suffix),
    "kindIs": lambda kind, value: _KINDS[type(value)] == kind,
    "list": lambda *items: list(items),
    "lower": str.lower,
    "ne": operator.ne,
    "print": lambda *parts: "".join(parts),
    "printf": _printf,
    "regexFind": lambda regex, text: (re.search(regex, _searched(text)) or [""])[0],
    "regexMatch": lambda regex, text: bool(re.search(regex, _searched(text))),
    "regexReplaceAll": _substituted,
    "replace": lambda old, new, text: text.replace(old, new),
    "semverCompare": lambda constraint, version: allows(constraint, text_of(version)),
    "title": lambda text: text[:1].upper() + text[1:],
    "trimAll": lambda characters, text: text.strip(characters),
    "trimPrefix": lambda prefix, text: text.removeprefix(prefix),
    "trimSuffix": lambda suffix, text: text.removesuffix(suffix),
    "typeIs": lambda kind, value: {"string": str, "bool": bool}[kind] is type(value),
}


def call_function(function: str, arguments: Sequence[PartialValue]) -> PartialValue:
    result = derived(function, arguments)
    known = _logical(function, arguments, result) or _passed_on(function, arguments)
    if known:
        return replace(known, reads=result.reads)
    if function == "list":
        result = replace(result, entries={str(n): one for n, one in enumerate(arguments)})
    if function in _PURE:
        result = combined(result, arguments, lambda cases: _computed(function, cases))
        # Whatever value may stand in for the cluster's version, all gates go by the same one.
        is_gate = function == "semverCompare" and result.asks_cluster and not result.cases
        return with_cases(result, [result.default]) if is_gate else result
    if function in ("omit", "unset") and arguments:
        whole, keys = arguments[0], [key.constant for key in arguments[1:]]
        if isinstance(usual := whole.default.value, dict):
            default = Case({key: value for key, value in usual.items() if key not in keys})
            return replace(result, default=default, path=whole.path, places=whole.places)
    if function == "dict":
        keys = [key.constant for key in arguments[::2]]
        if all(isinstance(key, str) for key in keys):
            return replace(result, entries=dict(zip(keys, arguments[1::2], strict=False)))
    return result


def _computed(function: str, cases: Sequence[Case]) -> Case:
    try:
        value = _PURE[function](*(case.value for case in cases))
    except (TypeError, ValueError, LookupError, AttributeError, re.error):
        return Case(UNKNOWN)
    if isinstance(value, str) and len(value) > MAX_TEXT:
        return Case(UNKNOWN)
    return Case(value, next((case.origin for case in cases if case.value == value), None))


def _logical(
    function: str, arguments: Sequence[PartialValue], result: PartialValue
) -> PartialValue | None:
    match function, arguments:
        case (("not" | "empty"), [only]):
            return boolean(result, negation(truth_of(only)))
        case "and", [*others, last]:
            term = reduce(lambda b, a: chosen(truth_of(a), b, a), reversed(others), last)
            return replace(term, truth=all_of(map(truth_of, arguments)))
        case (("or" | "coalesce"), [*others, last]):
            term = reduce(lambda b, a: chosen(truth_of(a), a, b), reversed(others), last)
            return replace(term, truth=any_of(map(truth_of, arguments)))
        case "default", [fallback, given]:
            if fallback.name in ("(dict)", "(list)"):
                return given
            return _logical("or", [given, fallback], result)
        case "ternary", [then, otherwise, condition]:
            return chosen(truth_of(condition), then, otherwise)
        case (("eq" | "ne"), [first, *others]) if others:
            if len(others) == 1 and first.constant is not UNKNOWN:
                first, others = others[0], [first]
            if all(isinstance(other.constant, str | int) for other in others):
                truth = any_of(equals(first, other.constant) for other in others)
                return boolean(result, truth if function == "eq" else negation(truth))
    return None


def _passed_on(function: str, arguments: Sequence[PartialValue]) -> PartialValue | None:
    """The functions after which YAML reads the same value."""
    match function, arguments:
        case (("print" | "quote" | "squote" | "toString"), [term]):
            if term.cases and not any(isinstance(c.value, dict | list) for c in term.cases):
                term = combined(term, [term], lambda c: Case(text_of(c[0].value), c[0].origin))
            is_quoted = function.endswith("quote")
            return replace(term, truth=None, output=None if is_quoted else term.output)
        case ("required", [_, term]) | ("tpl", [term, _]) | ("deepCopy", [term]):
            is_template = function == "tpl" and "{{" in str(term.default.value)
            return replace(term, default=Case(UNKNOWN), cases=()) if is_template else term
        case (("toYaml" | "toYamlPretty" | "toJson"), [term]):
            return replace(term, is_dumped=True, output=None, cases=())
        case "trim", [term]:
            trimmed = combined(term, [term], lambda c: _stripped(c[0]))
            return replace(trimmed, layouts=(*term.layouts, Indent(trimmed=True)))
        case (("indent" | "nindent"), [width, term]):
            if isinstance(width.constant, int) and 0 <= width.constant <= MAX_COLUMNS:
                layout = Indent(width.constant, function == "nindent")
                return replace(term, layouts=(*term.layouts, layout))
    return None


def _stripped(case: Case) -> Case:
    return Case(case.value.strip() if isinstance(case.value, str) else case.value, case.origin)
