apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata:
  name: protect
spec:
  background: false
  rules:
    - name: check
      match:
        any:
          - resources:
              kinds: [Pod]
      preconditions:
        - key: "{{ request.operation }}"
          operator: In
          value: "{{ allowed.data.verbs }}"
        - key: Pod
          operator: NotEqual
          value: "{{ request.oldObject.kind }}"
      validate:
        message: "{{ request.object.metadata.name }} needs a team label"
        pattern:
          metadata:
            labels:
              team: "?*"
