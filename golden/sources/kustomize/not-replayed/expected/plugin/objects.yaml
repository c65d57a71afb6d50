apiVersion: extensions/v1beta1
kind: Ingress
metadata:
  name: ledger
spec:
  backend:
    serviceName: ledger
    servicePort: 80
---
apiVersion: batch/v1
kind: CronJob
metadata:
  name: close
spec:
  schedule: 0 3 * * *
  jobTemplate:
    spec:
      template:
        spec:
          restartPolicy: Never
          containers:
            - name: close
              image: registry.example.com/close:1
