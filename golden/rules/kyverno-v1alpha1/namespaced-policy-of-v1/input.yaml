apiVersion: kyverno.io/v1
kind: Policy
metadata:
  name: team
spec:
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
