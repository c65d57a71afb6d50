apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata:
  name: house-rules
spec:
  rules:
    - name: team
      match:
        any:
          - resources:
              kinds: [Pod]
      validate:
        failureAction: Enforce
        failureActionOverrides:
          - action: Audit
            namespaces: [scratch]
        message: "{{ request.object.metadata.name }} needs a team label"
        pattern:
          metadata:
            labels:
              team: "?*"
    - name: own-action
      match:
        any:
          - resources:
              kinds: [Pod]
      validate:
        failureAction: Enforce
        failureActionOverrides:
          - action: Audit
            namespaces: [scratch]
        message: "{{ request.object.metadata.name }} needs a team label"
        pattern:
          metadata:
            labels:
              team: "?*"
    - name: own-overrides
      match:
        any:
          - resources:
              kinds: [Pod]
      validate:
        failureAction: Enforce
        failureActionOverrides:
          - action: Audit
            namespaces: [lab]
          - action: Audit
            namespaces: [scratch]
        message: "{{ request.object.metadata.name }} needs a team label"
        pattern:
          metadata:
            labels:
              team: "?*"
