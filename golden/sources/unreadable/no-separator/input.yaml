apiVersion: batch/v1beta1
kind: CronJob
metadata:
  name: first

apiVersion: batch/v1beta1
kind: CronJob
metadata:
  name: second
