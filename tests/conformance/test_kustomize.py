"""Real Kustomize builds each tree before and after, and the outputs are compared."""

import pathlib
import shutil
import subprocess

import pytest

from migrate.engine.context import ObjectContext
from migrate.engine.documents import readable_objects
from migrate.engine.migrator import Migrator
from migrate.engine.nested import migrate_object
from migrate.engine.settings import Settings
from migrate.kube.objects import name_of
from migrate.workspace.config import load_options
from migrate.workspace.golden import find_cases
from migrate.workspace.run import run
from migrate.workspace.task import Mode
from tests.kustomize.trees import write_tree

GOLDEN = pathlib.Path(__file__).parents[2] / "golden"
# Kustomize would fetch a remote base, and refuses a cycle.
UNBUILDABLE = ("remote-base", "cycle-and-missing-file")
# Only their overlays make these valid.
INCOMPLETE = ("already-current/base", "labels-supply-the-selector/base")
CASES = [
    case
    for topic in ("sources/kustomize", "rules/kustomization-fields")
    for case in find_cases(GOLDEN / topic)
    if case.folder.name not in UNBUILDABLE
]


def builds(kustomize, root):
    """The objects of each kustomization that builds."""
    found = {}
    for file in sorted(root.rglob("kustomization.yaml")):
        done = subprocess.run([kustomize, "build", file.parent], capture_output=True, text=True)
        if done.returncode == 0:
            objects = readable_objects([done.stdout])
            found[file.parent.relative_to(root)] = {(o["kind"], name_of(o)): o for o in objects}
    return found


def moved(before, after, migrator, findings):
    """The objects that changed, after checking that each is what the rules make of the old one."""
    held = {finding.kind for finding in findings if finding.level == "manual"}
    assert before.keys() <= after.keys()
    for folder, objects in before.items():
        assert after[folder].keys() == objects.keys()
        for key, old in objects.items():
            new = after[folder][key]
            if new != old or old["kind"] not in held:
                assert new == migrate_object(old, migrator, ObjectContext()).data, (
                    f"{folder}: {key}"
                )
            if new != old:
                yield new


@pytest.mark.parametrize("case", CASES, ids=lambda case: case.folder.name)
def test_a_golden_tree_builds_its_old_output_on_the_new_apis(case, tool, server, tmp_path):
    root = shutil.copytree(case.input, tmp_path / "tree")
    (root / ".git").mkdir()
    before = builds(tool("kustomize"), root)
    before = {k: v for k, v in before.items() if f"{case.folder.name}/{k}" not in INCOMPLETE}
    assert before
    for name, data in case.outputs().items():
        (root / name).write_bytes(data)
    options = case.folder / "options.yaml"
    loaded = load_options(options if options.exists() else None)
    migrator = Migrator(loaded.settings())
    findings = run([root / "base" if loaded.exclude else root], migrator, Mode.CHECK).findings
    for new in moved(before, builds(tool("kustomize"), root), migrator, findings):
        if not loaded.addon:  # the server has no add-on's definitions
            new["metadata"].pop("namespace", None)
            assert server.refusal(new) is None


@pytest.mark.parametrize("seed", range(30))
def test_a_generated_tree_builds_its_old_output_on_the_new_apis(seed, tool, tmp_path):
    (tmp_path / ".git").mkdir()
    write_tree(tmp_path, seed)
    before = builds(tool("kustomize"), tmp_path)
    enabled = frozenset(["kustomization-fields"] if seed % 2 else [])
    migrator = Migrator(Settings(enable=enabled, pin_defaults="behaviour" if seed % 3 else "all"))
    first = run([tmp_path], migrator, Mode.APPLY)
    assert not first.failures
    after = builds(tool("kustomize"), tmp_path)
    assert list(moved(before, after, migrator, first.findings)) or not any(before.values())
    assert not run([tmp_path], migrator, Mode.CHECK).changes
