# The port changes from a number to a name, and the rules are replaced whole.
apiVersion: extensions/v1beta1
kind: Ingress
metadata:
  name: ledger
spec:
  backend:
    servicePort: http
  rules:
    - host: books.example.org
      http:
        paths:
          - backend: {serviceName: ledger, servicePort: 8443}
---
# Only the webhook that is new gets defaults.
apiVersion: admissionregistration.k8s.io/v1beta1
kind: ValidatingWebhookConfiguration
metadata:
  name: audit
webhooks:
  - name: entries.example.org
    failurePolicy: Fail
  - name: accounts.example.org
    clientConfig: {url: "https://audit.example.org/accounts"}
