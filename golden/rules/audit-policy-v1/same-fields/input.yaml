apiVersion: audit.k8s.io/v1beta1  # required
kind: Policy
omitStages: [RequestReceived]
rules:
  - level: Metadata
