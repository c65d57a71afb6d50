summary: Kyverno 1.6 removed mutate.overlay and mutate.patches.
link: https://github.com/kyverno/kyverno/blob/v1.19.0/api/kyverno/v1/common_types.go
explanation: |
  overlay becomes patchStrategicMerge, and patches becomes patchesJson6902, which holds the same
  list as a string. Kyverno 1.5 made both changes itself when it loaded a policy.
example: |
  apiVersion: kyverno.io/v1
  kind: ClusterPolicy
  metadata:
    name: mark-pods
  spec:
    rules:
      - name: add-label
        match:
          any:
            - resources:
                kinds: [Pod]
        mutate:
          patches:
            - op: add
              path: /metadata/labels/seen
              value: "true"
match:
  kyverno.io/v1: [ClusterPolicy, Policy]
since: patch-fields
breaks_in: no-first-patches
steps:
  - each: spec.rules.*.mutate
    steps:
      - move: {overlay: patchStrategicMerge}
      - when: {patches: {placeholder: false, in: [[]]}}
        remove: patches
      - convert: {patches: yaml-text}
      - move: {patches: patchesJson6902}
