resources: [../base]
patches:
  - target: {kind: Deployment}
    patch: |-
      - op: add
        path: /spec/strategy
        value: {type: RollingUpdate, rollingUpdate: {maxSurge: 4, maxUnavailable: 1}}
