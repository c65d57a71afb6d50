resources: [../base]
patches:
  - target: {kind: Kustomization, name: apps}
    patch: |
      - {op: replace, path: /spec/path, value: ./apps/live}
  - target: {kind: Kustomization}
    patch: |
      - op: add
        path: /spec/patches/-
        value:
          target: {kind: CronJob, version: v1beta1}
          patch: |
            - {op: add, path: /spec/suspend, value: true}
