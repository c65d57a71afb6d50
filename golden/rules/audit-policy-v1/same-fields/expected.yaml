apiVersion: audit.k8s.io/v1  # required
kind: Policy
omitStages: [RequestReceived]
rules:
  - level: Metadata
