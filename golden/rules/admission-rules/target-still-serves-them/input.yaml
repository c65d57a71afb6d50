apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata:
  name: hosts
webhooks:
  - name: hosts.example.com
    admissionReviewVersions: [v1]
    sideEffects: None
    clientConfig:
      url: https://hosts.example.com/validate
    rules:
      - apiGroups: [extensions, networking.k8s.io]
        apiVersions: [v1beta1]
        operations: [CREATE, UPDATE]
        resources: [ingresses]
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingAdmissionPolicy
metadata:
  name: schedules
spec:
  matchConstraints:
    resourceRules:
      - {apiGroups: [batch], apiVersions: [v1beta1], operations: [CREATE], resources: [cronjobs]}
  validations:
    - expression: object.spec.schedule != "* * * * *"
