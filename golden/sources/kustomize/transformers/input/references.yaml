varReference:
  - kind: Ingress
    path: spec/rules/http/paths/backend/serviceName
