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
        all:
        # Creation is free.
        - key: "{{ request.operation }}"
          operator: AnyNotIn
          value: [CREATE, CONNECT]
      validate:
        deny:
          conditions:
            all:
              - key: "{{ request.operation }}"
                operator: Equals
                value: DELETE
              - key: "{{ time_since('', request.object.metadata.creationTimestamp, '') }}"
                operator: GreaterThan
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
                    operator: AllIn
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
