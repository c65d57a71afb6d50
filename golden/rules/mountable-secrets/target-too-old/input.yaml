apiVersion: v1
kind: ServiceAccount
metadata:
  name: builder
  annotations:
    kubernetes.io/enforce-mountable-secrets: "true"
