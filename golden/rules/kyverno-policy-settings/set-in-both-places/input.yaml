apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata:
  name: team
spec:
  failurePolicy: Ignore
  webhookConfiguration:
    failurePolicy: Fail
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
