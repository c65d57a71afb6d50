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
              kinds: [PodSecurityPolicy, v1beta1/Ingress, v1beta1/CronJob, v1/Pod, Pod/exec]
      validate:
        pattern:
          metadata:
            labels:
              team: "?*"
