apiVersion: auditregistration.k8s.io/v1alpha1
kind: AuditSink
metadata:
  name: archive
spec:
  policy:
    level: Metadata
  webhook:
    clientConfig:
      url: https://audit.example.com
