apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata:
  name: house-rules
spec:
  validationFailureAction: Enforce
  validationFailureActionOverrides:
    - action: audit
      namespaces: [scratch]
  rules:
    - name: team
      match:
        any:
          - resources:
              kinds: [Pod]
      validate:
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
        failureActionOverrides:
          - action: Audit
            namespaces: [lab]
        message: "{{ request.object.metadata.name }} needs a team label"
        pattern:
          metadata:
            labels:
              team: "?*"
