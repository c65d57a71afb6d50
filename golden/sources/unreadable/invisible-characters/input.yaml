apiVersion: batch/v1beta1
kind: CronJob​
metadata:
  name: in-the-kind
---
apiVersion: batch/v1beta1
kind: CronJob
metadata:
  name: as-indentation
---
apiVersion: rbac.authorization.k8s.io/v1beta1
kind: Role
metadata:
  name: in-prose
  annotations:
    owner: Équipe données
