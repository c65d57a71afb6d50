apiVersion: cli.kyverno.io/v1alpha1
kind: Test
metadata:
  name: services
policies: [../policy.yaml]
resources: [resources.yaml]
results:
  - policy: services
    rule: app
    kind: Service
    resources: [web]
    result: pass
  - policy: services
    rule: app
    kind: Service
    resources: [db]
    result: fail
  - policy: services
    rule: ports
    kind: Service
    resources: [web]
    result: fail
  - policy: services
    rule: ports
    kind: Service
    resources: [db]
    result: skip
