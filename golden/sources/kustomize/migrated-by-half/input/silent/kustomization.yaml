resources: [../base]
patches:
  - target: {group: extensions, version: v1beta1, kind: Deployment}
    patch: |-
      - {op: add, path: /spec/replicas, value: 3}
