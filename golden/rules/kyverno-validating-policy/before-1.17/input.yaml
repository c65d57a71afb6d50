apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata:
  name: apps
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
