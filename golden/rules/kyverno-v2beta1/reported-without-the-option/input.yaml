apiVersion: kyverno.io/v2alpha1
kind: PolicyException
metadata:
  name: scratch
spec:
  exceptions:
    - {policyName: team, ruleNames: [team]}
  match:
    any:
      - resources:
          kinds: [Pod]
          namespaces: [scratch]
