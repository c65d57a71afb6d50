apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata:
  name: schedules
webhooks:
  - name: schedules.example.com
    admissionReviewVersions: [v1]
    sideEffects: None
    clientConfig: {url: "https://example.com/validate"}
    rules:
      - {apiGroups: [extensions], apiVersions: [v1beta1], operations: [CREATE], resources: [ingresses]}
      - {apiGroups: [batch], apiVersions: [v1beta1], operations: [CREATE], resources: [cronjobs]}
