summary: validate.assert has no effect from Kyverno 1.19.
link: https://github.com/kyverno/website/blob/05da5acf8c/src/content/docs/docs/policy-types/overview.md
example: |
  apiVersion: kyverno.io/v1
  kind: ClusterPolicy
  metadata:
    name: own-account
  spec:
    rules:
      - name: not-default
        match:
          any:
            - resources:
                kinds: [Pod]
        validate:
          assert:
            object:
              spec:
                (serviceAccountName == 'default'): false
match:
  kyverno.io/v1: [ClusterPolicy, Policy]
  kyverno.io/v2beta1: [ClusterPolicy, Policy]
since: no-assert
breaks_in: no-assert
steps:
  - each: spec.rules.*.validate
    when: {assert: {placeholder: false, empty: false}}
    manual: validate.assert has no effect, so this rule checks nothing
    advice: Write the check as validate.cel, or as a ValidatingPolicy.
