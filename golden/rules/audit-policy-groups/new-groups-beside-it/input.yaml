apiVersion: audit.k8s.io/v1
kind: Policy
rules:
  - level: Request
    resources:
      - group: apps
      - group: extensions
      - group: networking.k8s.io
