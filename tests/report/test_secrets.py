"""A diff that is passed around has no value of a Secret in it, not even as context."""

import json

import pytest

from tests.running import FIX, FIXED, kmigrate, repository, write

SECRET = "apiVersion: v1\nkind: Secret\nmetadata: {name: keys}\ndata:\n  one: hunter2\n"
JOB = {"apiVersion": "batch/v1beta1", "kind": "CronJob", "metadata": {"name": "backup"}}
ITEMS = [{"kind": "Secret", "apiVersion": "v1", "data": {"one": "hunter2"}}, JOB]
LIST = {"apiVersion": "v1", "kind": "List", "items": ITEMS}
ITEM = "- apiVersion: batch/v1beta1\n  kind: CronJob\n  metadata: {name: backup}\n"
CHART = "apiVersion: v2\nname: jobs\nversion: 1.0.0\n"
GENERATOR = "secretGenerator:\n- name: keys\n  literals:\n  - one=hunter2\nbases:\n- base\n"
LAYOUTS = {
    "before": {"a.yaml": f"{SECRET}---\n{FIX}"},
    "windows": {"a.yaml": f"{SECRET}---\n{FIX}".replace("\n", "\r\n").encode("utf-16")},
    "kind last": {
        "a.yaml": f"{FIX}---\n".replace("apiVersion: batch/v1beta1  # nightly\n", "").replace(
            "---", "apiVersion: batch/v1beta1\n---"
        )
        + "data:\n  one: hunter2\napiVersion: v1\nkind: Secret\n"
    },
    "list": {
        "a.yaml": "apiVersion: v1\nkind: List\nitems:\n"
        f"- kind: Secret\n  apiVersion: v1\n  data:\n    one: |\n      hunter2\n{ITEM}"
    },
    "json": {"a.json": json.dumps(LIST, indent=1).replace('"hunter2"\n   }\n  }', '"hunter2"}}')},
    "one line": {"a.json": json.dumps(LIST)},
    "commented out": {"a.yaml": "".join(f"# {line}\n" for line in SECRET.splitlines()) + FIX},
    "template": {
        "Chart.yaml": CHART,
        "templates/a.yaml": SECRET.replace("Secret", "{{ .Values.kind }}") + f"---\n{FIX}",
    },
    "script": {
        "a.sh": f"kubectl create secret generic a --from-literal=a=hunter2\n"
        f"kubectl apply -f - <<EOF\n{FIX}EOF\n"
    },
    "generator": {
        "kustomization.yaml": GENERATOR,
        "base/kustomization.yaml": "resources: [a.yaml]\n",
        "base/a.yaml": FIXED,
    },
}
FLAGS = ("--embedded", "all", "--addon", "all", "--enable", "kustomization-fields")


@pytest.mark.parametrize("layout", LAYOUTS)
def test_no_value_is_in_the_page_or_the_body(layout):
    write(".", LAYOUTS[layout])
    assert "hunter2" in json.loads(kmigrate("diff", *FLAGS, "--format", "json").stdout)["diff"]
    for form in ("html", "markdown"):
        shown = kmigrate("diff", *FLAGS, "--format", form).stdout
        assert ("(hidden)" in shown, "hunter2" in shown) == (True, False)


def test_the_object_beside_a_secret_keeps_its_diff(here):
    repository("repo", LAYOUTS["before"])
    kmigrate("bulk", "repo", "--report-dir", "out")
    page = (here / "out/index.html").read_text()
    assert '"+apiVersion: batch/v1  # nightly"," kind: CronJob"' in page
    assert "hunter2" not in page
