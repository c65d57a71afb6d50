apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata:
  name: team
spec:
  validationFailureAction: enforce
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
