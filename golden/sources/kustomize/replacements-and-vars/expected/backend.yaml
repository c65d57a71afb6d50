source: {kind: ConfigMap, fieldPath: data.service}
targets:
  - select: {group: networking.k8s.io, version: v1, kind: Ingress}
    fieldPaths:
      - spec.rules.[host=ledger.example.org].http.paths.*.backend.service.name
