apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata:
  name: team
spec:
  rules:
    - name: team
      match:
        any:
          - resources:
              kinds: [batch/v1beta1/CronJob]
      validate:
        message: "{{ request.object.metadata.name }} needs a team label"
        pattern:
          metadata:
            labels:
              team: "?*"
