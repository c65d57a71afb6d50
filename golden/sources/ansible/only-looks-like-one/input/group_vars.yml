k8s:
  kind: Ingress
  definition: {spec: {backend: {serviceName: web}}}
