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
              kinds: [batch/v1/CronJob, apps/v1/Deployment/scale, Ingress]
      validate:
        message: "{{ request.object.metadata.name }} needs a team label"
        pattern:
          metadata:
            labels:
              team: "?*"
    - name: mark
      match:
        any:
          - resources:
              kinds: [ConfigMap]
      mutate:
        targets:
          - {apiVersion: batch/v1, kind: CronJob, name: token, namespace: shop}
        patchStrategicMerge:
          metadata:
            labels: {stale: "true"}
