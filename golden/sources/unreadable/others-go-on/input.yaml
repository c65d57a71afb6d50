apiVersion: batch/v1beta1
kind: CronJob
metadata: {name: first}
spec:
  schedule: "@daily"
  jobTemplate:
    spec:
      template:
        spec: {restartPolicy: Never, containers: [{name: job, image: job}]}
---
apiVersion: batch/v1beta1
kind: CronJob
metadata:
	name: tabbed
---
not: [a manifest
---
apiVersion: kyverno.io/v1
kind: ClusterPolicy
spec: {rules: [
