summary: A policy's webhook settings moved to webhookConfiguration, and those for existing resources to its rules.
link: https://github.com/kyverno/kyverno/blob/v1.19.0/api/kyverno/v1/spec_types.go
explanation: |
  Kyverno refuses generateExistingOnPolicyUpdate from 1.13, even when it is false. A value that a
  rule has already is kept. schemaValidation is no longer read, and is removed.
example: |
  apiVersion: kyverno.io/v1
  kind: ClusterPolicy
  metadata:
    name: require-team
  spec:
    failurePolicy: Ignore
    webhookTimeoutSeconds: 20
    schemaValidation: false
    rules:
      - name: team-label
        match:
          any:
            - resources:
                kinds: [Pod]
        validate:
          pattern:
            metadata:
              labels:
                team: "?*"
match:
  kyverno.io/v1: [ClusterPolicy, Policy]
  kyverno.io/v2beta1: [ClusterPolicy, Policy]
steps:
  - since: generate-existing
    breaks_in: rule-settings
    move: {spec.generateExistingOnPolicyUpdate: spec.generateExisting}
  - since: no-schema-validation
    remove: spec.schemaValidation
  - each: spec
    since: rule-settings
    steps:
      - move:
          failurePolicy: webhookConfiguration.failurePolicy
          webhookTimeoutSeconds: webhookConfiguration.timeoutSeconds
      - when: [{generateExisting: {exists: true}}, {mutateExistingOnPolicyUpdate: {exists: true}}]
        steps:
          # Stored policies of old have `generate: {clone: {}}` on rules of every type.
          - each: rules.*.generate
            when: [{kind: {exists: true}}, {cloneList.kinds: {exists: true}}, {foreach: {exists: true}}]
            copy: {$.spec.generateExisting: generateExisting}
            before: [apiVersion, kind, cloneList, foreach]
          - each: rules.*.mutate
            when: {targets: {empty: false}}
            copy: {$.spec.mutateExistingOnPolicyUpdate: mutateExistingOnPolicyUpdate}
            before: targets
          - when: {rules: {exists: true}}
            remove: [generateExisting, mutateExistingOnPolicyUpdate]
          - when: [{generateExisting: {exists: true}}, {mutateExistingOnPolicyUpdate: {exists: true}}]
            manual: this is set for rules that stand elsewhere, and has no effect on one with its own setting
            advice: Set it under generate or mutate in each rule instead.
