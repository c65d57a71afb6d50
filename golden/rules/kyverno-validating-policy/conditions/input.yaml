apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata:
  name: capabilities
spec:
  rules:
    - name: drop-all
      match:
        any:
          - resources:
              kinds: [Pod]
      preconditions:
        all:
          - key: "{{ request.operation || 'BACKGROUND' }}"
            operator: NotEquals
            value: DELETE
          - key: "{{ request.object.metadata.labels.\"a.io/b\" || '' }}"
            operator: AnyNotIn
            value: [db]
      validate:
        message: "{{ element.name }} of {{ request.object.metadata.name }} must drop ALL."
        foreach:
          - list: request.object.spec.[initContainers, containers][]
            deny:
              conditions:
                all:
                  - key: ALL
                    operator: AnyNotIn
                    value: "{{ element.securityContext.capabilities.drop[].to_upper(@) || `[]` }}"
---
apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata:
  name: sizes
  annotations:
    pod-policies.kyverno.io/autogen-controllers: none
spec:
  background: false
  rules:
    - name: sizes
      match:
        any:
          - resources:
              kinds: [Pod]
              operations: [CREATE]
      context:
        - name: count
          variable:
            jmesPath: length(request.object.spec.containers)
      validate:
        failureAction: Enforce
        message: The pod is refused
        deny:
          conditions:
            any:
              - key: "{{ count }}"
                operator: GreaterThan
                value: 2
                message: it has {{ count }} containers.
              # Without a priority, this ends in an error.
              - key: "{{ request.object.spec.priority }}"
                operator: GreaterThanOrEquals
                value: 1000
                message: its priority is too high.
              - key: "{{ request.object.metadata.annotations.values(@)[].regex_match('^\\d+h$', @) }}"
                operator: AnyIn
                value: [true]
                message: a note gives hours.
