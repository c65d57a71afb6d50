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
        overlay:
          metadata:
            labels:
              +(team): none
    - name: json
      match:
        any:
          - resources:
              kinds: [Pod]
      mutate:
        patches:
          - op: add
            path: /metadata/labels/owner # read by billing
            value: "{{ request.namespace }}"
          - {op: add, path: /metadata/labels/seen, value: "true"}
