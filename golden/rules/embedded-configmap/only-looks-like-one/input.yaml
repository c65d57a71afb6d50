apiVersion: v1
kind: Secret
metadata:
  name: never-opened
stringData:
  job.yaml: |
    apiVersion: batch/v1beta1
    kind: CronJob
    metadata: {name: nightly}
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: notes
data:
  history.txt: We left extensions/v1beta1 in spring, and set every apiVersion anew.
  app.yaml: |
    apiVersion: shop.example.com/v1beta1
    kind: Ingress
    backend: {serviceName: web}
