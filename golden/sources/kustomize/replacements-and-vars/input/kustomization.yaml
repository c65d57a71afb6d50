resources: [ingress.yaml, ledger.yaml, names.yaml]
replacements:
  - path: backend.yaml
  - source: {kind: ConfigMap, fieldPath: data.track}
    targets:
      - select: {group: extensions, kind: Deployment}
        fieldPaths:
          - spec.template.metadata.labels.track
vars:
  - name: PORT
    objref: {apiVersion: extensions/v1beta1, kind: Ingress, name: ledger}
    fieldref:
      fieldpath: spec.rules[0].http.paths[0].backend.servicePort
