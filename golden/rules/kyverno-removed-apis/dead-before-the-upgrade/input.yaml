apiVersion: kyverno.io/v1
kind: ClusterPolicy
metadata:
  name: history
spec:
  rules:
    - name: short-history
      match:
        any:
          - resources:
              kinds: [batch/v1beta1/CronJob]
      validate:
        pattern:
          spec:
            successfulJobsHistoryLimit: "<5"
