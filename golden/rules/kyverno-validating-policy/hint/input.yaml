apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata:
  name: first
spec:
  rules:
    - name: rule
      match:
        any:
          - resources:
              kinds: [Pod]
      validate:
        message: Say which app this is.
        pattern:
          metadata:
            labels:
              app: "?*"
---
apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata:
  name: second
spec:
  rules:
    - name: rule
      match:
        any:
          - resources:
              kinds: [Pod]
      validate:
        message: Say which app this is.
        pattern:
          metadata:
            labels:
              app: "?*"
