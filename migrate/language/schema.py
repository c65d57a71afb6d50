"""The format of rule files and of `pack.yaml`, for built-in and user rules alike."""

from functools import cached_property
from typing import Annotated, Any, Literal, Self

from pydantic import ConfigDict, Field, model_validator

from migrate.language.calls import CONVERTERS, FUNCTIONS, Signature
from migrate.language.field_types import (
    AnyPath,
    ApiVersion,
    KindNames,
    Kinds,
    Milestone,
    OneOrMore,
    OnePath,
    OrValue,
    Pairs,
    Paths,
    Regex,
    ReleaseField,
    Replacements,
    Strict,
    Successor,
    for_rule_files,
    one_of,
)

_VERBS = (
    *("move", "copy_", "set", "default", "remove", "map", "replace", "convert"),
    *("repoint", "refuse", "call", "steps"),
)
Level = Literal["fix", "review", "manual", "hint"]
_LEVELS: tuple[Level, ...] = ("manual", "review", "hint")
TypeName = Literal["string", "integer", "number", "boolean", "list", "mapping"]
Form = Literal["name-value-list", "yaml-text", "parsed"]
Call = Annotated[str, one_of(*FUNCTIONS, *CONVERTERS)]


def _key(description: str, default: Any = None, **options: Any) -> Any:
    """The description is what an editor shows."""
    return Field(default, description=description, **options)


class _Filled(Strict):
    @model_validator(mode="after")
    def _has_no_blank_key(self) -> Self:
        """A `when:` that lost its indented lines must not read as no guard at all."""
        for name in self.model_fields_set:
            if getattr(self, name) is None:
                raise ValueError(f"`{name.rstrip('_')}` has no value")
        return self


class Test(_Filled):
    """What must hold of one value. A null counts as absent, as it does for the API server."""

    exists: bool | None = _key("Whether the value is there.")
    empty: bool | None = _key('Whether it is absent, "", [] or {}.')
    type: TypeName | None = _key("The value's type.")
    in_: list[Any] | None = _key("It equals one of these.", alias="in")
    matches: Regex | None = _key("It is a string in which this regular expression is found.")
    written: Regex | None = _key("As `matches`, on the text as written, placeholders and all.")
    at_least: float | None = _key("It is a number, and not below this.")
    min_size: int | None = _key("It has at least so many items or keys.")
    unique: bool | None = _key("Whether all the values that the path matches differ.")
    removed: bool | None = _key("Whether it names an API that the target no longer serves.")
    placeholder: bool | None = _key("Whether it holds a placeholder, such as {{ x }} or ${X}.")
    where: "Condition | None" = _key("It meets this condition, as its scope.")
    not_: "TestField | None" = _key("It fails this test.", alias="not")

    @cached_property
    def asked(self) -> dict[str, Any]:
        return {name: value for name, value in self if value is not None}

    @model_validator(mode="after")
    def _can_be_judged(self) -> Self:
        if not self.asked:
            raise ValueError("this test is empty; write {empty: true} to test for an empty value")
        if self.unique is not None and len(self.asked) > 1:
            raise ValueError("`unique` stands alone in a test")
        return self


TestField = Annotated[Test, OrValue()]
# Every entry of a mapping must hold; of a list of mappings, any one.
Condition = Annotated[list[dict[AnyPath, TestField]], OneOrMore()]


class Step(_Filled):
    """One verb, with where and when it runs and what it says."""

    each: Paths | None = _key("Run once for each value at these paths, with it as the scope.")
    when: Condition | None = _key("Run only if every test passes; of a list, any one entry.")
    unless: Condition | None = _key("Do not run if this condition holds.")
    since: Milestone | None = _key("Run from this milestone of pack.yaml.")
    breaks_in: Milestone | None = _key(
        "What the step finds stops working at this milestone. Before it, `manual` is a hint."
    )
    pin: Literal["behaviour", "housekeeping"] | None = _key(
        "The step writes out an old default, as --pin-defaults allows."
    )

    move: Pairs | None = _key("Move values with their comments: {old: new}.")
    copy_: Pairs | None = _key("Copy values to where there is none: {old: new}.", alias="copy")
    set: dict[OnePath, Any] | None = _key("Write values: {path: value}.")
    default: dict[OnePath, Any] | None = _key("Write values where there is none: {path: value}.")
    remove: Paths | None = _key("Remove these fields or items.")
    map: dict[AnyPath, dict[str, Any]] | None = _key("Swap strings: {path: {old: new}}.")
    replace: dict[AnyPath, Replacements] | None = _key("Edit strings: {path: {regex: text}}.")
    convert: dict[AnyPath, Form] | None = _key("Give values another form: {path: form}.")
    repoint: Paths | None = _key("Take these references to their APIs' successors.")
    refuse: str | None = _key("Undo the rule, and give this manual finding.")
    call: Call | None = _key("Run this built-in function.")
    steps: "list[Step] | None" = _key("Steps that share this scope, guard and message.")

    with_: dict[str, list[str]] = _key("The arguments of `call`.", {}, alias="with")
    before: Annotated[list[str], OneOrMore()] = _key("New keys go above the first of these.", [])
    note: str | None = _key("Said under the finding, if the step changed something.")
    review: str | None = _key("A finding: the assumption that the change rests on.")
    hint: str | None = _key("A finding: something to know, said once in a run.")
    manual: str | None = _key("A finding: what needs a person. The other steps go on.")
    advice: str = _key("What to do, for `refuse`, `review`, `hint` and `manual`.", "")

    @cached_property
    def verb(self) -> str | None:
        return next((verb for verb in _VERBS if getattr(self, verb) is not None), None)

    @cached_property
    def finding(self) -> tuple[Level, str] | None:
        return next(((level, text) for level in _LEVELS if (text := getattr(self, level))), None)

    @model_validator(mode="after")
    def _does_one_thing(self) -> Self:
        verbs = [verb.rstrip("_") for verb in _VERBS if getattr(self, verb) is not None]
        if len(verbs) > 1:
            raise ValueError(f"a step has one verb, and this has {' and '.join(verbs)}")
        if not verbs and not self.finding:
            raise ValueError(f"a step needs one of {', '.join(v.rstrip('_') for v in _VERBS)}")
        said = [key for key in ("refuse", *_LEVELS) if getattr(self, key)]
        if len(said) > 1:
            raise ValueError(f"a step gives one finding, and this has {' and '.join(said)}")
        if self.with_ and not self.call:
            raise ValueError("`with` needs `call`")
        _, needed, optional = FUNCTIONS.get(self.call or "", Signature(""))
        if unknown := self.with_.keys() - {*needed, *optional}:
            raise ValueError(f"{self.call} takes no `{min(unknown)}`")
        if missing := {*needed} - self.with_.keys():
            raise ValueError(f"{self.call} needs `{min(missing)}` under `with`")
        return self


class Param(_Filled):
    """A value that the user gives with --param."""

    description: str = _key("What it is, and its form.", ...)
    default: str | None = _key("Without one, the parameter must be given.")
    example: str = _key("The value for the rule's example.", "")
    matches: Regex | None = _key("A regular expression for the whole value.")


class Rule(_Filled):
    """A kmigrate rule. Its file name is its id."""

    model_config = ConfigDict(title="kmigrate rule", json_schema_extra=for_rule_files)

    summary: str = _key("One sentence on what changed.", ...)
    link: str = _key("The upstream page on the change.", "")
    explanation: str = _key("The reasons, for `kmigrate explain`.", "")
    example: str = _key("A manifest that the rule acts on, for `kmigrate explain`.", "")
    match: Kinds = _key("Kinds by apiVersion: {apps/v1beta2: [Deployment]}. * is a wildcard.", {})
    within: str | None = _key("In place of `match`: a named place, such as pod-template.")
    to: Successor | None = _key("The new apiVersion, followed by a kind if that changes too.")
    manual: str | None = _key("What a person must do about an API that has no successor.")
    holds: Paths | None = _key("Paths at which the object holds other objects.")
    unfinished: Condition | None = _key("Recognises old fields under the new apiVersion.")
    since: Milestone | None = _key("The rule applies from this milestone of pack.yaml.")
    optional: bool = _key("The rule runs only with --enable.", False)
    required_since: Milestone | None = _key("From this milestone, the hint is a manual finding.")
    breaks_in: Milestone | None = _key("What the rule finds stops working at this milestone.")
    params: dict[str, Param] = _key("The values that its converter takes from --param.", {})
    always: bool = _key("The rule runs even if its add-on was not asked for.", False)
    steps: list[Step] = _key("The changes, in order.", [])

    @model_validator(mode="after")
    def _has_an_effect(self) -> Self:
        if bool(self.match) == bool(self.within):
            raise ValueError("a rule needs either `match` or `within`")
        if self.within and (self.to or not self.steps):
            raise ValueError("a rule with `within` has `steps`, and no `to`")
        if self.manual is not None and (self.to or self.steps):
            raise ValueError("a `manual` rule changes nothing, so it has no `to` or `steps`")
        if self.manual is None and not (self.to or self.steps or self.holds):
            raise ValueError("a rule needs `to`, `steps` or `manual`")
        version, _, kind = (self.to or "").partition(" ")
        if version in self.match and (not kind or kind in self.match[version]):
            raise ValueError(f"`to` is {self.to}, and so is `match`; a repair needs no `to`")
        if self.unfinished and not self.to:
            raise ValueError("`unfinished` needs `to`")
        if self.required_since and not self.optional:
            raise ValueError("`required_since` needs `optional: true`")
        if any(step.call in CONVERTERS for step in self.steps) and (self.to or self.steps[1:]):
            raise ValueError("a rule that calls a converter has no other step, and no `to`")
        return self


class ApiRow(Strict):
    kinds: KindNames
    since: ReleaseField | None = None
    removed: ReleaseField | None = None


class Place(Strict):
    match: Kinds
    at: Paths


class Pack(Strict):
    """A product's releases. Rules name its milestones, so that each number stands once."""

    title: str
    addon: bool = False
    newest: ReleaseField | None = None
    apis: dict[ApiVersion, Annotated[list[ApiRow], OneOrMore()]] = {}
    milestones: dict[str, ReleaseField] = {}
    places: dict[str, list[Place]] = {}
