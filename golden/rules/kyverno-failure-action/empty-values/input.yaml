apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata:
  name: stored
spec:
  validationFailureAction: ""
  validationFailureActionOverrides: []
  rules:
    - name: team
      match:
        any:
          - resources:
              kinds: [Pod]
      validate:
        pattern:
          metadata:
            labels:
              team: "?*"
---
apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata:
  name: only-overrides
spec:
  validationFailureActionOverrides:
    - action: enforce
      namespaces: [shop]
  rules:
    - name: team
      match:
        any:
          - resources:
              kinds: [Pod]
      validate:
        pattern:
          metadata:
            labels:
              team: "?*"
