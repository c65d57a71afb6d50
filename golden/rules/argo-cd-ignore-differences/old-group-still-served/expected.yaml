apiVersion: argoproj.io/v1alpha1
kind: Application
metadata:
  name: billing
spec:
  ignoreDifferences:
    - group: extensions
      kind: Ingress
      jsonPointers: [/spec/backend/serviceName]
    - group: networking.k8s.io
      kind: Ingress
      jsonPointers: [/spec/defaultBackend/service/name]
