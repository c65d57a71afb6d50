apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata:
  name: workloads
webhooks:
  - name: workloads.example.com
    admissionReviewVersions: [v1]
    sideEffects: None
    clientConfig:
      url: https://workloads.example.com/validate
    rules:
      - {apiGroups: [extensions], apiVersions: [v1beta1], operations: [CREATE], resources: [deployments]}
      - {apiGroups: [apps], apiVersions: ["*"], operations: [CREATE], resources: [deployments]}
