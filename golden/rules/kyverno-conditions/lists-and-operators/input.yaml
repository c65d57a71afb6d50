apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata:
  name: protect
spec:
  background: false
  rules:
    - name: old-pods
      match:
        any:
          - resources:
              kinds: [Pod]
      preconditions:
      # Creation is free.
      - key: "{{ request.operation }}"
        operator: NotIn
        value: [CREATE, CONNECT]
      validate:
        deny:
          conditions:
            - key: "{{ request.operation }}"
              operator: Equal
              value: DELETE
            - key: "{{ time_since('', request.object.metadata.creationTimestamp, '') }}"
              operator: DurationGreaterThan
              value: 1h30m
    - name: pull-policy
      match:
        any:
          - resources:
              kinds: [Pod]
      validate:
        foreach:
          - list: request.object.spec.containers
            deny:
              conditions:
                any:
                  - key: "{{ element.imagePullPolicy }}"
                    operator: In
                    value: [Never]
    - name: pattern-is-not-a-condition
      match:
        any:
          - resources:
              kinds: [Gadget]
      mutate:
        patchStrategicMerge:
          spec:
            preconditions:
              - {key: zone, operator: In, value: [a]}
