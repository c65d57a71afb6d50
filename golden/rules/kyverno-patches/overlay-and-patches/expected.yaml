apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata:
  name: label
spec:
  rules:
    - name: overlay
      match:
        any:
          - resources:
              kinds: [Pod]
      mutate:
        patchStrategicMerge:
          metadata:
            labels:
              +(team): none
    - name: json
      match:
        any:
          - resources:
              kinds: [Pod]
      mutate:
        # read by billing
        patchesJson6902: |-
          - op: add
            path: /metadata/labels/owner
            value: "{{ request.namespace }}"
          - op: add
            path: /metadata/labels/seen
            value: "true"
