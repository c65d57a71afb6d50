apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata:
  name: label
spec:
  rules:
    - name: both
      match:
        any:
          - resources:
              kinds: [Pod]
      mutate:
        patchStrategicMerge:
          metadata:
            labels:
              +(team): none
        overlay:
          spec:
            enableServiceLinks: false
