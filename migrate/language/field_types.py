"""The types of the values in a rule file: their short forms, and what is said of a wrong one."""

import re
from dataclasses import dataclass
from typing import Annotated, Any

from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    GetJsonSchemaHandler,
    PlainValidator,
    WithJsonSchema,
)

from migrate.kube.releases import Release, parse_release
from migrate.language.paths import FieldKey, PathPattern, Wildcard, parse_path

JsonSchema = dict[str, Any]

_API_VERSION = r"(?:[a-z0-9.*-]+/)?[a-z0-9*]+"
_KIND = r"[A-Za-z0-9*]+"
_CLOSED: JsonSchema = {"additionalProperties": False}


def _for_editors(schema: JsonSchema) -> None:
    """An editor would offer `null` for each optional key, and show its name over again."""
    for key in schema["properties"].values():
        key.pop("title", None)
        if not key.get("default"):
            key.pop("default", None)
        if {"type": "null"} in key.get("anyOf", ()):
            choices = [choice for choice in key.pop("anyOf") if choice != {"type": "null"}]
            key.update(choices[0] if len(choices) == 1 else {"anyOf": choices})


def for_rule_files(schema: JsonSchema) -> None:
    _for_editors(schema)
    # The newest draft that yaml-language-server has in full.
    schema["$schema"] = "http://json-schema.org/draft-07/schema#"
    schema["oneOf"] = [{"required": ["match"]}, {"required": ["within"]}]


class Strict(BaseModel):
    model_config = ConfigDict(extra="forbid", frozen=True, json_schema_extra=_for_editors)


def _listed(value: Any) -> Any:
    if value is None or value in ([], {}):
        raise ValueError("this is empty")
    return value if isinstance(value, list) else [value]


@dataclass(frozen=True)
class OneOrMore(BeforeValidator):
    """A list, whose brackets may be left out around a single item."""

    func: Any = _listed

    def __get_pydantic_json_schema__(self, core: Any, handler: GetJsonSchemaHandler) -> JsonSchema:
        several = handler(core)
        return {"anyOf": [several["items"], {**several, "minItems": 1}]}


def _test(value: Any) -> Any:
    if value is None:
        raise ValueError("write {exists: false} to test for a missing field")
    if isinstance(value, list):
        raise ValueError("write {in: [...]} to test for one of several values")
    return value if isinstance(value, dict) else {"in": [value]}


@dataclass(frozen=True)
class OrValue(BeforeValidator):
    """A test, for which a bare value is short."""

    func: Any = _test

    def __get_pydantic_json_schema__(self, core: Any, handler: GetJsonSchemaHandler) -> JsonSchema:
        return {"anyOf": [handler(core), {"type": ["string", "number", "boolean"]}]}


def _release(value: Any) -> Release:
    if not isinstance(value, str):
        raise ValueError('put the release in quotes, as in "1.20": YAML reads 1.20 as 1.2')
    return parse_release(value)


def _milestone(value: Any) -> Any:
    if isinstance(value, int | float):
        raise ValueError("give the release a name under `milestones` in pack.yaml, and use that")
    return value


def _pattern(value: Any) -> PathPattern:
    if not isinstance(value, str):
        raise ValueError("a path must be a string")
    return parse_path(str(value))


def _single(pattern: PathPattern) -> PathPattern:
    if not pattern.is_single:
        raise ValueError(f"{pattern.text!r} must name one place; use `each` for wildcards")
    return _writable(pattern)


def _writable(pattern: PathPattern) -> PathPattern:
    if any(isinstance(part, FieldKey) for part in pattern.parts):
        raise ValueError(f"{pattern.text!r} cannot be written to; <field> only finds a key")
    return pattern


def _pairs(pairs: dict[PathPattern, PathPattern]) -> dict[PathPattern, PathPattern]:
    for old, new in pairs.items():
        if Wildcard.DESCENDANT in (*old.parts, *new.parts):
            raise ValueError("** stands for no one key; use it in `each`")
        _writable(new)
        last = new.parts[-1] if new.parts else None
        gathers = not new.stars and (Wildcard.END in new.parts or isinstance(last, int))
        if old.stars != new.stars and not gathers:
            raise ValueError(
                f"{new.text!r} needs one * for each in {old.text!r}, or to name a place in a list"
            )
    return pairs


def _regex(value: Any) -> re.Pattern[str]:
    if not isinstance(value, str):
        raise ValueError("put the regular expression in quotes")
    try:
        return re.compile(str(value))
    except (re.error, OverflowError) as error:
        raise ValueError(f"this is not a regular expression: {error}") from None


def _replacements(table: dict[re.Pattern[str], str]) -> dict[re.Pattern[str], str]:
    for regex, replacement in table.items():
        try:
            regex.sub(replacement, "")
        except (re.error, IndexError) as error:
            raise ValueError(f"{replacement!r} cannot replace {regex.pattern!r}: {error}") from None
    return table


def _shaped(shape: str, wanted: str) -> PlainValidator:
    def check(text: Any) -> str:
        if not isinstance(text, str) or not re.fullmatch(shape, text):
            raise ValueError(f"{text!r} is not {wanted}")
        return text

    for_editors = Annotated[str, WithJsonSchema({"type": "string", "pattern": f"^{shape}$"})]
    return PlainValidator(check, json_schema_input_type=for_editors)


def one_of(*names: str) -> PlainValidator:
    def check(name: Any) -> str:
        if name not in names:
            raise ValueError(f"it must be one of {', '.join(names)}")
        return str(name)

    for_editors = Annotated[str, WithJsonSchema({"type": "string", "enum": sorted(names)})]
    return PlainValidator(check, json_schema_input_type=for_editors)


ReleaseField = Annotated[Release, PlainValidator(_release, json_schema_input_type=str)]
Milestone = Annotated[str, BeforeValidator(_milestone)]
AnyPath = Annotated[PathPattern, PlainValidator(_pattern, json_schema_input_type=str)]
OnePath = Annotated[AnyPath, AfterValidator(_single)]
Paths = Annotated[list[AnyPath], OneOrMore()]
Pairs = Annotated[dict[AnyPath, AnyPath], AfterValidator(_pairs)]
Regex = Annotated[re.Pattern[str], PlainValidator(_regex, json_schema_input_type=str)]
Replacements = Annotated[dict[Regex, str], AfterValidator(_replacements)]
ApiVersion = Annotated[str, _shaped(_API_VERSION, "an apiVersion, such as apps/v1")]
KindNames = Annotated[
    list[Annotated[str, _shaped(_KIND, "a kind, such as Deployment")]], OneOrMore()
]
Kinds = Annotated[dict[ApiVersion, KindNames], Field(json_schema_extra=_CLOSED)]
Successor = Annotated[
    str,
    _shaped(rf"(?!.*\*){_API_VERSION}(?: {_KIND})?", "an apiVersion, or an apiVersion and a kind"),
]
