resources:
  - ../base
namePrefix: eu-
patches:
  - target: {group: extensions, version: v1beta1, kind: Ingress, name: ledger}
    patch: |-
      # Europe has a service of its own.
      - op: test
        path: /spec/rules/0/http/paths/0/backend/serviceName
        value: ledger
      - op: replace
        path: /spec/rules/0/http/paths/0/backend/serviceName
        value: ledger-eu
      - op: add
        path: /spec/rules/0/http/paths/-
        value:
          path: /export
          backend:
            serviceName: exporter  # slow
            servicePort: http
      - op: copy
        from: /spec/backend
        path: /spec/rules/0/http/paths/1/backend
