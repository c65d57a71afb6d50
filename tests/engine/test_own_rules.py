"""A user's rules, beside the built-in ones."""

import json

import pytest
from click.testing import CliRunner

from migrate.cli.main import main

WIDGET = "apiVersion: example.com/v1\nkind: Widget\nspec:\n  size: 3\n"
HEAD = "summary: Widget changed.\nmatch: {example.com/v1: [Widget]}\n"
MOVE = HEAD + "to: example.com/v2\nsteps: [move: {spec.size: spec.replicas}]\n"
MOVED = "apiVersion: example.com/v2\nkind: Widget\nspec:\n  replicas: 3\n"
CRONJOB = "apiVersion: batch/v1beta1\nkind: CronJob\nspec:\n  schedule: '@daily'\n"
PACK = """\
title: Widget operator
addon: true
newest: "3.0"
milestones: {labels: "2.5"}
apis:
  example.com/v1: {kinds: [Widget], removed: "3.0"}
  example.com/v2: {kinds: [Widget], since: "2.0"}
"""


@pytest.fixture
def apply(tmp_path):
    """The text after a run with these rule files, and the level and rule of each finding."""

    def apply_rules(files, text, *options):
        folder, manifest = tmp_path / "widgets", tmp_path / "manifest.yaml"
        folder.mkdir()
        for name, rule in files.items():
            (folder / f"{name}.yaml").write_bytes(rule.encode())
        manifest.write_text(text)
        arguments = ["apply", str(manifest), "--rules", str(folder), "--format=json", *options]
        result = CliRunner().invoke(main, arguments)
        assert result.exit_code < 2, result.stderr
        findings = json.loads(result.stdout)["findings"]
        return manifest.read_text(), [f"{f['level']} {f['rule']}" for f in findings]

    return apply_rules


@pytest.mark.parametrize(
    "rule", [MOVE, "\ufeff" + MOVE.replace("\n", "\r\n"), f"---\n{MOVE}".rstrip()]
)
def test_rule_as_it_is_saved(apply, rule):
    assert apply({"own": rule}, WIDGET) == (MOVED, ["fix own"])


def test_rules_chain_whatever_their_names_and_may_change_the_kind(apply):
    last = "summary: Renamed.\nmatch: {example.com/v2: [Widget]}\nto: new.io/v1 Gadget\n"
    gadget = "apiVersion: new.io/v1\nkind: Gadget\nspec:\n  replicas: 3\n"
    assert apply({"a": last, "b": MOVE}, WIDGET) == (gadget, ["fix a"])


def test_wildcard_that_covers_its_own_successor_comes_to_rest(apply):
    rule = MOVE.replace("example.com/v1", "example.com/*")
    assert apply({"own": rule}, f"{WIDGET}---\n{MOVED}") == (f"{MOVED}---\n{MOVED}", ["fix own"])


def test_move_outranks_a_built_in_one(apply):
    rule = "summary: Ours.\nmatch: {batch/v1beta1: [CronJob]}\nto: example.com/v1\n"
    text, findings = apply({"own": rule}, CRONJOB)
    assert (text, findings) == (CRONJOB.replace("batch/v1beta1", "example.com/v1"), ["fix own"])


def test_repair_follows_a_built_in_move(apply):
    rule = "summary: UTC.\nmatch: {batch/v1: [CronJob]}\nsteps: [default: {spec.timeZone: UTC}]\n"
    assert apply({"own": rule}, CRONJOB)[0] == CRONJOB.replace("beta1", "") + "  timeZone: UTC\n"


def test_field_that_kubernetes_lacks_is_not_written(apply):
    rule = "summary: UTC.\nmatch: {v1: [Service]}\nsteps: [set: {spec.timezone: UTC}]\n"
    service = "apiVersion: v1\nkind: Service\nspec: {}\n"
    assert apply({"own": rule}, service) == (service, ["manual own"])


def test_rule_may_use_a_built_in_place(apply):
    rule = "summary: S.\nwithin: pod-template\nsteps: [remove: spec.hostIPC]\n"
    job = "apiVersion: batch/v1\nkind: Job\nspec: {template: {spec: {hostIPC: true}}}\n"
    assert apply({"own": rule}, job) == (job.replace("hostIPC: true", ""), ["fix own"])


def test_move_that_changed_only_the_header_is_finished(apply):
    rule = MOVE + "unfinished: {spec.size: {exists: true}}\n"
    assert apply({"own": rule}, WIDGET.replace("v1", "v2")) == (MOVED, ["fix own"])


@pytest.mark.parametrize(
    ("options", "after", "findings"),
    [
        ([], WIDGET, ["manual removed-api", "hint addon"]),
        (["--addon=widgets=1.9"], WIDGET, []),
        (["--addon=widgets=2.0"], MOVED, ["fix own"]),
        (["--addon=widgets"], MOVED + "  labelled: true\n", ["fix own"]),
        (["--addon=all"], MOVED + "  labelled: true\n", ["fix own"]),
    ],
)
def test_new_add_on(apply, options, after, findings):
    rule = MOVE.replace("}]", "}, {since: labels, set: {spec.labelled: true}}]")
    assert apply({"pack": PACK, "own": rule}, WIDGET, *options) == (after, findings)


@pytest.mark.parametrize(
    "value",
    [
        "!!python/object/apply:os.mkdir [PATH]",
        "!!python/object/new:pathlib.Path [PATH]",
        "\"__import__('os').mkdir('PATH')\"",
        "\"{{ lipsum.__globals__.os.mkdir('PATH') }}\"",
        '"$(mkdir PATH)"',
    ],
)
def test_code_in_a_rule_is_only_text(apply, tmp_path, value):
    marker = tmp_path / "made"
    rule = f"{HEAD}steps:\n- set:\n    spec.size: {value.replace('PATH', str(marker))}\n"
    text, _ = apply({"own": rule}, WIDGET)
    assert str(marker) in text
    assert not marker.exists()


@pytest.mark.parametrize(
    "rule",
    [
        HEAD + "steps: [{when: {spec.note: {matches: '^(a|a)+$'}}, remove: spec.size}]",
        HEAD + "steps: [{replace: {spec.note: {'^(a|a)+$': b}}}]",
        "summary: Moved.\nmatch: {example.com/v0: [Widget]}\nto: example.com/v1\n"
        "unfinished: {spec.note: {matches: '^(a|a)+$'}}\nsteps: [remove: spec.size]",
    ],
)
def test_pattern_that_backtracks_without_end_leaves_the_object_to_a_person(apply, rule):
    text = f"{WIDGET}  note: {'a' * 60}!\n---\n{CRONJOB}"
    after, findings = apply({"own": rule}, text)
    assert after == text.replace("batch/v1beta1", "batch/v1")
    assert findings == ["manual own", "fix cronjob-v1"]


def test_rule_for_a_core_api_needs_no_pack(apply):
    rule = "summary: Moved.\nmatch: {v1: [Endpoints]}\nto: example.com/v1\n"
    text = "apiVersion: v1\nkind: Endpoints\n"
    assert apply({"own": rule}, text) == (text.replace("v1", "example.com/v1"), ["fix own"])
