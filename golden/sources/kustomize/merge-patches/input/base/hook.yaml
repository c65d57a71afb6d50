apiVersion: admissionregistration.k8s.io/v1beta1
kind: ValidatingWebhookConfiguration
metadata:
  name: audit
webhooks:
  - name: entries.example.org
    sideEffects: None
    clientConfig: {url: "https://audit.example.org/entries"}
