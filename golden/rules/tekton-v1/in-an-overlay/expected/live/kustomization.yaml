resources: [../base]
patches:
  - target: {group: tekton.dev, version: v1, kind: Task}
    patch: |
      - op: replace
        path: /spec/steps/0/computeResources/limits/memory
        value: 8Gi
