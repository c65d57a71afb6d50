apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata:
  name: port
spec:
  rules:
    - name: port
      match:
        any:
          - resources:
              kinds: [Service]
      mutate:
        patchesJson6902: |-
          - op: replace
            path: /spec/ports/0/port
            value: 8443