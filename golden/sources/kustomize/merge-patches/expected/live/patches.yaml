# The port changes from a number to a name, and the rules are replaced whole.
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: ledger
spec:
  defaultBackend:
    service:
      port:
        name: http
        number: null
  rules:
    - host: books.example.org
      http:
        paths:
          - backend: {service: {name: ledger, port: {number: 8443}}}
            pathType: ImplementationSpecific
---
# Only the webhook that is new gets defaults.
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata:
  name: audit
webhooks:
  - name: entries.example.org
    failurePolicy: Fail
  - name: accounts.example.org
    admissionReviewVersions:
      - v1beta1
    sideEffects: None
    failurePolicy: Ignore
    matchPolicy: Exact
    timeoutSeconds: 30
    clientConfig: {url: "https://audit.example.org/accounts"}
