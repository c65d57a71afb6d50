apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata:
  name: audit
webhooks:
  - name: entries.example.org
    sideEffects: None
    admissionReviewVersions:
      - v1beta1
    failurePolicy: Ignore
    matchPolicy: Exact
    timeoutSeconds: 30
    clientConfig: {url: "https://audit.example.org/entries"}
