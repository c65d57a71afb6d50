apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata:
  name: label
spec:
  validationFailureAction: audit
  rules:
    - name: label
      match:
        any:
          - resources:
              kinds: [Pod]
      mutate:
        patchStrategicMerge:
          metadata:
            labels:
              +(team): none
