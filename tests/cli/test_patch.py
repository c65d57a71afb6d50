"""`diff`, applied by git, gives the bytes of `apply`."""

import os
import shutil

import pytest
from hypothesis import given
from hypothesis import strategies as st

from migrate.yamltext.diff import line_diff
from tests.running import DEPLOYMENT, FIX, INGRESS, contents, git, kmigrate, repository, write

STREAM = "# café\n" + "---\n".join([DEPLOYMENT, FIX, FIX, INGRESS])
FORMS = {
    "plain.yaml": STREAM,
    "crlf.yaml": STREAM.replace("\n", "\r\n"),
    "mixed.yaml": STREAM.replace("\n", "\r\n", 9),
    "bom.yaml": FIX.encode("utf-8-sig"),
    "utf-16.yaml": STREAM.replace("\n", "\r\n").encode("utf-16"),
    "utf-16-be.yaml": ("\ufeff" + STREAM).encode("utf-16-be"),
    "unfinished.yaml": STREAM.rstrip(),
    "one-line.json": '{"apiVersion":"batch/v1beta1","kind":"CronJob"}',
}
NAMES = ["a b", "é/日本", "tab\there", "new\nline", 'q"\\', "-x", "a/b/a", os.fsdecode(b"\xff")]


@pytest.mark.parametrize("in_repository", [False, True])
def test_saved_forms_and_odd_names(in_repository, monkeypatch):
    files = FORMS | {f"{name}.yaml": FIX for name in NAMES}
    before = contents((repository if in_repository else write)("patched", files))
    shutil.copytree("patched", "applied")
    kmigrate("apply", "applied")
    wanted = contents("applied")
    assert [name for name in before if before[name] == wanted[name]] == []
    monkeypatch.chdir("patched")
    git(".", "apply", stdin=kmigrate("diff").stdout_bytes)
    assert contents(".") == wanted


@pytest.mark.parametrize(("start", "path"), [("repo/a", "."), ("repo/b", "../a"), (".", "repo/a")])
def test_a_patch_made_anywhere_applies_in_the_repository(here, monkeypatch, start, path):
    repository("repo", {"a/job.yaml": FIX, "b/keep": ""})
    monkeypatch.chdir(start)
    patch = kmigrate("diff", path).stdout_bytes
    git(here if start == "." else here / "repo", "apply", stdin=patch)
    assert kmigrate("check", path).exit_code == 0


LINES = st.lists(st.sampled_from([b"a", b"b", b"c", b"d"]), max_size=20)


@given(LINES, LINES)
def test_the_differences_lead_from_one_text_to_the_other(old, new):
    patched = list(old)
    for difference in reversed(list(line_diff(old, new))):
        patched[difference.old.start : difference.old.stop] = [new[i] for i in difference.new]
    assert patched == new
