resources: [ingress.yaml, ledger.yaml, names.yaml]
replacements:
  - path: backend.yaml
  - source: {kind: ConfigMap, fieldPath: data.track}
    targets:
      - select: {group: apps, kind: Deployment}
        fieldPaths:
          - spec.template.metadata.labels.track
          - spec.selector.matchLabels.track
vars:
  - name: PORT
    objref: {apiVersion: networking.k8s.io/v1, kind: Ingress, name: ledger}
    fieldref:
      fieldpath: spec.rules[0].http.paths[0].backend.service.port.number
