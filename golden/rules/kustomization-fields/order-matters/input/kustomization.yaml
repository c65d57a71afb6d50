resources: [account.yaml]
namespace: books
patchesJson6902:
  - target: {version: v1, kind: ServiceAccount, name: ledger}
    patch: |-
      - {op: replace, path: /metadata/namespace, value: shared}
