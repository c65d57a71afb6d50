summary: A ClusterPolicy or Policy that only validates becomes a ValidatingPolicy, in CEL.
link: https://github.com/kyverno/website/blob/05da5acf8c/src/content/docs/docs/guides/migration-to-cel.md
explanation: |
  Patterns, conditions, foreach and preconditions are compiled to CEL that gives the same verdicts.
  Exceptions and the files of `kyverno test` follow their policy. It needs Kyverno 1.17.

  A policy is converted whole or not at all. One that mutates, generates, verifies images, reads
  from outside the request or selects by role is left, with a finding that names the construct.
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
                kinds: [Service]
        validate:
          message: Say which team owns this.
          pattern:
            metadata:
              labels:
                team: "?*"
match:
  kyverno.io/v1: [ClusterPolicy, Policy]
  kyverno.io/v2beta1: [ClusterPolicy, Policy]
optional: true
steps:
  - call: kyverno-validating-policy
