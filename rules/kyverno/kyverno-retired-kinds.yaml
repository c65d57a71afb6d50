summary: The policy kinds of kyverno.io are being retired for those of policies.kyverno.io.
link: https://github.com/kyverno/website/blob/05da5acf8c/src/content/docs/docs/policy-types/overview.md
explanation: |
  They are deprecated from Kyverno 1.17, and 1.19 is the last release with full support. Patterns and
  JMESPath become CEL in the new kinds. kyverno-validating-policy converts validate rules and their
  exceptions, and the rest is left to you.

      ClusterPolicy, validate        ValidatingPolicy
      ClusterPolicy, mutate          MutatingPolicy
      ClusterPolicy, generate        GeneratingPolicy
      ClusterPolicy, verifyImages    ImageValidatingPolicy
      ClusterCleanupPolicy           DeletingPolicy
      Policy, CleanupPolicy          the same, with Namespaced in front
      PolicyException                PolicyException of policies.kyverno.io, with other fields
example: |
  apiVersion: kyverno.io/v1
  kind: ClusterPolicy
  metadata:
    name: require-team
  spec:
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
  kyverno.io/*: [CleanupPolicy, ClusterCleanupPolicy, ClusterPolicy, Policy, PolicyException]
since: cel-policies
steps:
  - hint: >-
      Kyverno is retiring ClusterPolicy and the other policy kinds of kyverno.io after 1.19, for
      ValidatingPolicy, MutatingPolicy, GeneratingPolicy, ImageValidatingPolicy and DeletingPolicy
    advice: >-
      `--enable kyverno-validating-policy` rewrites validate rules in CEL. For the rest,
      `kmigrate explain kyverno-retired-kinds` has the table.
