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
apiVersion: batch/v1
kind: CronJob
metadata:
  name: in-prose
  annotations:
    owner: Équipe données
