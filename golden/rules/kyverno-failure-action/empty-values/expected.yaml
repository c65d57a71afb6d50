apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata:
  name: stored
spec:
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
  rules:
    - name: team
      match:
        any:
          - resources:
              kinds: [Pod]
      validate:
        failureActionOverrides:
          - action: Enforce
            namespaces: [shop]
        pattern:
          metadata:
            labels:
              team: "?*"
