apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata:
  name: lists
spec:
  rules:
    - name: capabilities
      match: {any: [{resources: {kinds: [Pod]}}]}
      validate:
        deny:
          conditions:
            all:
              - {key: "{{ request.object.spec.containers[].name }}", operator: NotIn, value: [app]}
---
apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata:
  name: unknown-shape
spec:
  rules:
    - name: groups
      match: {any: [{resources: {kinds: [Pod]}}]}
      preconditions:
        any:
          - {key: "{{request.userInfo.groups}}", operator: In, value: [admins]}
          - {key: "{{ teams.data.{{ request.namespace }} }}", operator: In, value: [admins]}
          - {key: "{{ request.object.spec.*.name || `[]` }}", operator: In, value: [admins]}
          - {key: ["{{ request.name }}"], operator: In, value: [admins]}
          - {key: "$(./../groups)", operator: In, value: [admins]}
      validate:
        deny: {}
---
apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata:
  name: single-values
spec:
  rules:
    - name: where
      match: {any: [{resources: {kinds: [Pod]}}]}
      preconditions:
        all:
          - {key: "{{request.operation || 'BACKGROUND'}}", operator: AllIn, value: [CREATE]}
          - {key: '{{ request.object.metadata.labels."example.org/tier" }}', operator: AnyNotIn, value: [free]}
          - {key: "{{ request.namespace }}/{{ request.name }}", operator: AnyNotIn, value: [ops/probe]}
          - {key: fixed, operator: AllIn, value: [fixed]}
      validate:
        deny: {}
