"""What is known of a function's result, from what is known of its arguments."""

from collections.abc import Sequence
from dataclasses import replace
from functools import reduce

from migrate.sources.helm.partial_eval.sprig import FUNCTIONS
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


def call_function(function: str, arguments: Sequence[PartialValue]) -> PartialValue:
    result = derived(function, arguments)
    if function in FUNCTIONS and function != "trim":
        arguments = list(map(as_text, arguments))
    known = _logical(function, arguments, result) or _passed_on(function, arguments, result)
    if known:
        return known if known.reads == result.reads else replace(known, reads=result.reads)
    if function == "list":
        result = replace(result, entries={str(n): one for n, one in enumerate(arguments)})
    if function in FUNCTIONS:
        result = _computed(function, result, arguments)
        if function == "semverCompare" and result.asks_cluster:
            return _version_gate(result, arguments)
        return result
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


def as_text(term: PartialValue) -> PartialValue:
    """After `toYaml` or `indent`, YAML reads the same value. Anything else reads another."""
    is_indented = any(layout.columns or layout.on_new_line for layout in term.layouts)
    if not (term.is_dumped or is_indented):
        return term
    return replace(derived("laid out", [term]), reads=term.reads, truth=True)


def _computed(
    function: str, result: PartialValue, arguments: Sequence[PartialValue]
) -> PartialValue:
    def compute(cases: Sequence[Case]) -> Case:
        try:
            value = FUNCTIONS[function](*(case.value for case in cases))
        except (TypeError, ValueError, LookupError, AttributeError, OverflowError):
            return Case(UNKNOWN)
        if isinstance(value, str) and len(value) > MAX_TEXT:
            return Case(UNKNOWN)
        is_kept = function in ("trim", "quote", "squote")  # the word is still the one written
        return Case(value, next((c.origin for c in cases if is_kept or c.value == value), None))

    return combined(result, arguments, compute)


def _version_gate(result: PartialValue, arguments: Sequence[PartialValue]) -> PartialValue:
    """Whatever value may stand in for the cluster's version, all gates go by the same one."""
    if (answer := result.default.value) is UNKNOWN:
        return replace(result, cases=())
    constraint, version = (argument.default for argument in arguments)
    if version.origin is None and str(version.value).endswith(".0"):
        # The target does not say which patch release it is.
        later = (f"{str(version.value)[:-1]}{patch}" for patch in (1, 99))
        if any(FUNCTIONS["semverCompare"](constraint.value, one) != answer for one in later):
            return replace(result, default=Case(UNKNOWN), cases=())
    return result if result.cases else with_cases(result, [result.default])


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


def _passed_on(
    function: str, arguments: Sequence[PartialValue], result: PartialValue
) -> PartialValue | None:
    """The functions after which YAML reads the same value."""
    match function, arguments:
        case (("quote" | "squote"), [term]):
            return replace(_computed(function, result, arguments), bare=term)
        case (("print" | "toString"), [term]):
            text = _computed(function, result, arguments)
            # It equals what its argument equals, if that is a string. But "false" is true.
            is_same = isinstance(term.default.value, str | None) or term.default.value is UNKNOWN
            name = term.name if is_same else text.name
            truth = truth_of(term if isinstance(term.default.value, str) else text)
            return replace(term, name=name, default=text.default, cases=text.cases, truth=truth)
        case ("required", [_, term]) | ("tpl", [term, _]) | ("deepCopy", [term]):
            texts = (str(case.value) for case in (term.default, *term.cases))
            is_template = function == "tpl" and any("{{" in text for text in texts)
            return (
                replace(term, default=Case(UNKNOWN), cases=(), truth=None) if is_template else term
            )
        case (("toYaml" | "toYamlPretty" | "toJson"), [term]):
            return replace(term, is_dumped=True, output=None, cases=(), truth=True)
        case "trim", [term]:
            is_text = all(isinstance(case.value, str) for case in term.cases or [term.default])
            trimmed = _computed(function, term, arguments) if is_text else term
            return replace(trimmed, layouts=(*term.layouts, Indent(trimmed=True)))
        case (("indent" | "nindent"), [width, term]):
            if isinstance(width.constant, int) and 0 <= width.constant <= MAX_COLUMNS:
                layout = Indent(width.constant, function == "nindent")
                laid_out = replace(term, layouts=(*term.layouts, layout))
                return replace(laid_out, truth=True) if any(layout) else laid_out
    return None
