source: {kind: ConfigMap, fieldPath: data.service}
targets:
  - select: {group: extensions, version: v1beta1, kind: Ingress}
    fieldPaths:
      - spec.rules.[host=ledger.example.org].http.paths.*.backend.serviceName
