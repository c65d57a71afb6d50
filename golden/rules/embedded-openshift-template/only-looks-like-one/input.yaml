apiVersion: reports.example.com/v1
kind: Template
metadata:
  name: weekly
objects:
  - apiVersion: reports.example.com/v1beta1
    kind: CronJob
