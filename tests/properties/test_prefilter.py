"""Looking for a rule's words first must only save time."""

import pytest

from migrate.language.entry import RuleEntry
from tests.properties.samples import MANIFEST_CASES, case_id, migrated


@pytest.mark.parametrize("case", MANIFEST_CASES, ids=case_id)
def test_running_every_rule_gives_the_same_result(case, monkeypatch):
    raw = case.input.read_bytes()
    quick = migrated(raw, case)
    monkeypatch.setattr(RuleEntry, "may_act_on", lambda *_: True)
    assert migrated(raw, case) == quick
