resources: [roles.yaml]
patches:
  - target: {version: v1beta1, kind: Role, name: reader}
    patch: |-
      - {op: add, path: /rules/0/verbs/-, value: watch}
