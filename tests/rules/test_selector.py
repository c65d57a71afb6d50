import pytest

from migrate.engine.context import FragmentContext, ObjectContext
from migrate.kube.workloads import LabelOrigin, names_a_release

REPLICA_SET = """
apiVersion: extensions/v1beta1
kind: ReplicaSet
spec:
  template:
    metadata:
      labels: %s
"""


class WithoutChart(ObjectContext):
    def label_origin(self, key, value):
        return LabelOrigin(volatile=key == "chart")


@pytest.mark.parametrize(
    ("labels", "level"),
    [
        ("{app: web, tier: front}", "fix"),
        ("{app: web, app.kubernetes.io/version: v2}", "review"),
        ("{app: web, release: '${GIT_SHA}'}", "review"),
    ],
)
def test_selector_has_every_pod_label(migrate, labels, level):
    outcome = migrate(REPLICA_SET % labels)
    spec = outcome.data["spec"]
    assert spec["selector"] == {"matchLabels": spec["template"]["metadata"]["labels"]}
    assert [finding.level for finding in outcome.findings] == [level]


@pytest.mark.parametrize("labels", ["{}", "null", "[app]", "${LABELS}"])
def test_object_is_left_whole_without_labels_to_read(migrate, labels):
    outcome = migrate(REPLICA_SET % labels)
    assert outcome.edits == ()
    assert [finding.level for finding in outcome.findings] == ["manual"]


def test_label_that_the_source_knows_to_vary_is_left_out_and_named(migrate):
    outcome = migrate(REPLICA_SET % "{app: web, chart: web-1.2}", WithoutChart())
    assert outcome.data["spec"]["selector"] == {"matchLabels": {"app": "web"}}
    assert "leaves out the label chart" in outcome.findings[0].message


def test_patch_gets_no_selector(migrate):
    outcome = migrate(REPLICA_SET % "{app: web}", FragmentContext())
    assert outcome.data["apiVersion"] == "apps/v1"
    assert "selector" not in outcome.data["spec"]


@pytest.mark.parametrize("key", ["version", "appVersion", "helm.sh/chart", "git-sha", "image_tag"])
def test_key_that_names_a_release(key):
    assert names_a_release(key)


@pytest.mark.parametrize("key", ["app", "release", "stage", "auto-update", "flowchart"])
def test_key_that_does_not(key):
    assert not names_a_release(key)
