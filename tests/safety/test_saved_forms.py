"""However a file was saved, it is migrated alike and saved back the same way."""

import json
import os

import pytest

from tests.safety.trees import NEW, OLD, apply, causes, kmigrate, save

DEPLOYMENT = """\
apiVersion: apps/v1beta2
kind: Deployment
metadata:
  name: web
spec:
  template:
    metadata:
      labels:
        app: web
"""
FORMS = {
    "CRLF": lambda text: text.replace("\n", "\r\n").encode(),
    "mixed line ends": lambda text: text.replace("\n", "\r\n", 2).encode(),
    "no final newline": lambda text: text.rstrip().encode(),
    "UTF-8 with a BOM": lambda text: text.encode("utf-8-sig"),
    "UTF-16 from PowerShell": lambda t: f"\ufeff{t}".replace("\n", "\r\n").encode("utf-16-le"),
    "big-endian UTF-16": lambda text: f"\ufeff{text}".encode("utf-16-be"),
    "UTF-16 with no BOM": lambda text: text.encode("utf-16-be"),
    "a note on the marker": lambda text: f"--- # note\n{text}".encode(),
    "end markers": lambda text: f"{text}...\n---\n{text}...\n".encode(),
    "empty documents": lambda text: f"---\n---\n# only this\n---\n{text}---\n".encode(),
    "a directive": lambda text: f"%YAML 1.1\n---\n{text}".encode(),
    "a BOM after a marker, as cat leaves it": lambda t: f"{t}---\n\ufeff{t}".encode(),
}


@pytest.mark.parametrize("form", FORMS.values(), ids=FORMS)
def test_only_the_version_changes(tmp_path, form):
    file = save(tmp_path / "role.yaml", form(OLD))
    assert apply(tmp_path).exit_status == 0
    assert file.read_bytes() == form(NEW)


@pytest.mark.parametrize("name", ["CRLF", "UTF-16 from PowerShell", "no final newline"])
def test_new_lines_are_saved_like_the_old_ones(tmp_path, name):
    old = DEPLOYMENT.replace("v1beta2", "v1beta1")
    clean, other = save(tmp_path / "a/x.yaml", old), save(tmp_path / "b/x.yaml", FORMS[name](old))
    apply(tmp_path)
    assert "matchLabels" in clean.read_text()
    assert other.read_bytes() == FORMS[name](clean.read_text())


def test_json_keeps_its_tabs(tmp_path):
    def role(version):
        data = {"apiVersion": f"rbac.authorization.k8s.io/{version}", "kind": "Role", "rules": []}
        return json.dumps(data | {"metadata": {"name": "🙂"}}, indent="\t")

    file = save(tmp_path / "role.json", role("v1beta1"))
    apply(tmp_path)
    assert file.read_text() == role("v1")


def test_dump_keeps_what_the_server_recorded(tmp_path):
    dump = """\
apiVersion: v1
items:
- apiVersion: batch/{}
  kind: CronJob
  metadata:
    creationTimestamp: "2020-05-04T09:30:00Z"
    name: nightly
    resourceVersion: "4711"
  spec:
    schedule: 0 3 * * *
  status:
    lastScheduleTime: "2020-06-01T03:00:00Z"
kind: List
metadata:
  resourceVersion: ""
"""
    file = save(tmp_path / "dump.yaml", dump.format("v1beta1"))
    assert apply(tmp_path).exit_status == 0
    assert file.read_text() == dump.format("v1")


@pytest.mark.parametrize(
    "name", ["A.YAML", "a.yml", "my app/rôle 读.yaml", "-x.yaml", "a\nb.yaml", "n" * 250 + ".yaml"]
)
def test_any_name_is_migrated(tmp_path, name):
    file = save(tmp_path / name)
    apply(tmp_path)
    assert file.read_bytes() == NEW.encode()


@pytest.mark.parametrize("locale", ["C", "C.UTF-8"])
def test_any_locale_and_any_bytes_in_a_name(tmp_path, locale):
    names = ["rôle.yaml".encode(), b"r\xf4le.yaml", b"caf\xe9/role.yaml"]
    files = [save(tmp_path / os.fsdecode(name)) for name in names]
    env = {"LC_ALL": locale, "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
    statuses = [kmigrate(tmp_path, verb, env=env).returncode for verb in ("diff", "apply")]
    assert statuses == [1, 0]
    assert [file.read_bytes() for file in files] == [NEW.encode()] * 3


def test_manifest_in_latin_1_is_refused_with_its_line(tmp_path):
    raw = OLD.encode("latin-1", "ignore")
    file = save(tmp_path / "role.yaml", raw)
    cause = "line 4 is not valid UTF-8; save the file as UTF-8"
    assert causes(apply(tmp_path)) == [("role.yaml", cause)]
    assert file.read_bytes() == raw


@pytest.mark.parametrize("encodings", [("utf-8", "utf-16-le"), ("utf-16", "utf-8")])
def test_manifest_appended_in_another_encoding_is_not_overlooked(tmp_path, encodings):
    save(tmp_path / "all.yaml", b"".join(map(str.encode, ["a: b\n---\n", DEPLOYMENT], encodings)))
    [(_, cause)] = causes(apply(tmp_path))
    assert "mixes UTF-8 and UTF-16" in cause


@pytest.mark.parametrize(
    "raw", [b"", b"title: caf\xe9\n", b"\x89PNG\r\n\x1a\n\0\0", b"\0\1\2\3\4", b"a: [\n\tb", b"{,"]
)
def test_what_is_plainly_no_manifest_makes_no_noise(tmp_path, raw):
    for name in ("a.yaml", "a.json", "a.md", "a.sh"):
        save(tmp_path / name, raw)
    outcome = apply(tmp_path)
    assert (outcome.findings, outcome.failures) == ([], [])
