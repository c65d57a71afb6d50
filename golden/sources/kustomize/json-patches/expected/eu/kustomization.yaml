resources:
  - ../base
namePrefix: eu-
patches:
  - target: {group: networking.k8s.io, version: v1, kind: Ingress, name: ledger}
    patch: |-
      # Europe has a service of its own.
      - op: test
        path: /spec/rules/0/http/paths/0/backend/service/name
        value: ledger
      - op: replace
        path: /spec/rules/0/http/paths/0/backend/service/name
        value: ledger-eu
      - op: add
        path: /spec/rules/0/http/paths/-
        value:
          path: /export
          pathType: ImplementationSpecific
          backend:
            service:
              name: exporter  # slow
              port:
                name: http
      - op: copy
        from: /spec/defaultBackend
        path: /spec/rules/0/http/paths/1/backend
