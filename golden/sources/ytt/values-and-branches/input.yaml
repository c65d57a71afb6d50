#@ load("@ytt:data", "data")
---
apiVersion: networking.k8s.io/v1beta1
kind: Ingress
metadata:
  name: shop
spec:
  rules:
    - host: #@ data.values.host
      http:
        paths:
          - path: /
            backend:
              serviceName: #@ data.values.name
              servicePort: 80
  #@ if/end data.values.tls:
  tls:
    - secretName: #@ data.values.name + "-tls"
---
#@ if data.values.backups:
apiVersion: batch/v1beta1
kind: CronJob
metadata:
  name: backup
spec:
  #@ if data.values.production:
  schedule: "@hourly"
  #@ else:
  schedule: "@daily"
  #@ end
#@ end
