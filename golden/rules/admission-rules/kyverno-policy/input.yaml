apiVersion: policies.kyverno.io/v1
kind: ValidatingPolicy
metadata:
  name: schedules
spec:
  matchConstraints:
    resourceRules:
      - {apiGroups: [batch], apiVersions: [v1beta1], operations: [CREATE], resources: [cronjobs]}
  validations:
    - expression: object.spec.schedule != "* * * * *"
