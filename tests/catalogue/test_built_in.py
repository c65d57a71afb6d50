"""A run reads a built-in rule only when it meets one of its kinds, so all are checked here."""

import pytest

from migrate.language.catalogue import load_catalogue
from migrate.language.entry import heading_of

ENTRIES = load_catalogue().entries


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
