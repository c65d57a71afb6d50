apiVersion: kyverno.io/v2alpha1
kind: PolicyException
metadata:
  name: scratch
spec:
  exceptions:
    - {policyName: team, ruleNames: [team]}
  match:
    any:
      - resources:
          kinds: [Pod]
          namespaces: [scratch]
---
apiVersion: kyverno.io/v2beta1
kind: ClusterCleanupPolicy
metadata:
  name: nightly
spec:
  schedule: 0 3 * * *
  match:
    any:
      - resources:
          kinds: [Pod]
          namespaces: [scratch]
---
apiVersion: kyverno.io/v2alpha1
kind: GlobalContextEntry
metadata:
  name: deployments
spec:
  kubernetesResource: {group: apps, version: v1, resource: deployments}
