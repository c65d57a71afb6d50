apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: gke
  annotations:
    kubernetes.io/ingress.class: gce-internal
spec:
  defaultBackend:
    service: {name: web, port: {number: 80}}
---
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: azure
  annotations:
    kubernetes.io/ingress.class: azure/application-gateway
spec:
  defaultBackend:
    service: {name: web, port: {number: 80}}
