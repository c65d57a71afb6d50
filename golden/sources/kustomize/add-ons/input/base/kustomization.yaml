resources: [certificate.yaml, route.yaml]
