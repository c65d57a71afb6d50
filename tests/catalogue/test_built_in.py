"""A run reads a built-in rule only when it meets one of its kinds, so all are checked here."""

import pathlib
import re

import pytest

from migrate.language.catalogue import load_catalogue
from migrate.language.construct import construct
from migrate.language.entry import heading_of
from migrate.language.markers import Record
from migrate.language.schema import Pack, Rule
from migrate.language.timed_pattern import TimedPattern
from migrate.language.validate import validate
from migrate.yamltext.parse import parse

ENTRIES = load_catalogue().entries
RULES = pathlib.Path(__file__).parents[2] / "rules"


@pytest.mark.parametrize("entry", ENTRIES.values(), ids=ENTRIES)
def test_rule_is_valid_and_its_heading_has_every_kind(entry):
    kinds = {kind.replace("*", "Any") for named in entry.rule.match.values() for kind in named}
    kinds.update((entry.rule.to or "").split()[1:])
    assert kinds
    assert [kind for kind in kinds if not entry.may_name(kind)] == []


@pytest.mark.parametrize(
    "text",
    ['match:\n  a/v1: ["*"]\n', "match: {a/v1: [Web, Cluster*]}\n", "within: pod-template\n"],
)
def test_rule_that_does_not_spell_its_kinds_out_has_no_heading(text):
    assert heading_of(text) is None


def plain(value):
    """A record as data that can be compared."""
    if isinstance(value, Record):
        return {field.name: plain(getattr(value, field.name)) for field in value.keys().values()}
    if isinstance(value, dict):
        return [(plain(key), plain(item)) for key, item in value.items()]
    if isinstance(value, list):
        return list(map(plain, value))
    return value.pattern if isinstance(value, re.Pattern | TimedPattern) else value


@pytest.mark.parametrize("folder", sorted(RULES.iterdir()), ids=lambda folder: folder.name)
def test_pack_is_read_without_pydantic_as_pydantic_reads_it(folder):
    for file in folder.glob("*.yaml"):
        model, data = Pack if file.name == "pack.yaml" else Rule, parse(file.read_text()).root.data
        assert plain(validate(model, data)) == plain(construct(model, data)), file
