apiVersion: cli.kyverno.io/v1alpha1
kind: Test
metadata:
  name: services
policies: [../policy.yaml]
resources: [resources.yaml]
results:
  - policy: services-app
    isValidatingPolicy: true
    kind: Service
    resources: [web]
    result: pass
  - policy: services-app
    isValidatingPolicy: true
    kind: Service
    resources: [db]
    result: fail
  - policy: services-ports
    isValidatingPolicy: true
    kind: Service
    resources: [web]
    result: fail
  - policy: services-ports
    isValidatingPolicy: true
    kind: Service
    resources: [db]
    result: pass
