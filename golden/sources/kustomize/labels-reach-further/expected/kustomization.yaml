resources:
  - policy.yaml
commonLabels:
  team: books
patchesJson6902:
  - target:
      kind: NetworkPolicy
      name: ledger
    patch: |-
      # Keeps the object as it was built under its old API.
      - op: remove
        path: /spec/podSelector/matchLabels/team
      - op: remove
        path: /spec/ingress/0/from/0/podSelector/matchLabels/team
