apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata:
  name: wildcard
spec:
  background: false
  rules:
    - name: check
      match:
        any:
          - resources:
              kinds: [Pod]
      validate:
        deny:
          conditions:
            all:
              - key: "{{ request.operation }}"
                operator: In
                value: ["DEL*"]
---
apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata:
  name: variable
spec:
  background: false
  rules:
    - name: check
      match:
        any:
          - resources:
              kinds: [Pod]
      validate:
        deny:
          conditions:
            all:
              - key: "{{ request.operation }}"
                operator: NotIn
                value: "{{ allowed.data.verbs }}"
---
apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata:
  name: seconds
spec:
  background: false
  rules:
    - name: check
      match:
        any:
          - resources:
              kinds: [Pod]
      validate:
        deny:
          conditions:
            all:
              - key: "{{ time_since('', request.object.metadata.creationTimestamp, '') }}"
                operator: DurationLessThan
                value: 60
