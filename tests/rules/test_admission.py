import pytest

WEBHOOK = """
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
webhooks:
  - rules:
      - {apiGroups: [%s], apiVersions: [%s], resources: [%s]}
"""


@pytest.mark.parametrize(
    ("rule", "successor"),
    [
        (("extensions", "'*'", "deployments/scale"), "apps/v1"),
        (("'*'", "v1beta1", "networkpolicies"), "networking.k8s.io/v1"),
        (("apps, extensions", "v1, v1beta1", "deployments, ingresses"), "networking.k8s.io/v1"),
        (("batch", "v1beta1", "'*'"), "batch/v1"),
    ],
)
def test_rule_that_matches_only_removed_apis_is_reported(migrate, rule, successor):
    outcome = migrate(WEBHOOK % rule)
    [finding] = outcome.findings
    assert (finding.level, outcome.edits) == ("manual", ())
    assert f"can read {successor}," in finding.advice


@pytest.mark.parametrize(
    "rule",
    [
        ("extensions, apps", "v1beta1, v1", "deployments"),
        ("'*'", "'*'", "ingresses"),
        ("'*'", "v1beta1", "'*'"),
        ("example.com", "v1beta1", "ingresses"),
        ("policy", "v1beta1", "podsecuritypolicies"),  # nothing can go unchecked
        ("batch", "v1beta1, '${VERSION}'", "cronjobs"),
    ],
)
def test_rule_that_may_still_match_is_not(migrate, rule):
    assert migrate(WEBHOOK % rule).findings == ()
