apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: shop
  annotations:
    kubernetes.io/tls-acme: "true"
    cert-manager.io/cluster-issuer: letsencrypt  # production
    "acme.cert-manager.io/http01-edit-in-place": "true"
spec:
  defaultBackend:
    service: {name: shop, port: {number: 80}}
---
apiVersion: v1
kind: Namespace
metadata:
  name: cert-manager
  labels:
    cert-manager.io/disable-validation: "true"
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata:
  name: shop
  annotations:
    cert-manager.io/inject-ca-from: shop/webhook
webhooks:
  - name: orders.shop.example.com
    admissionReviewVersions: [v1]
    sideEffects: None
    clientConfig:
      service: {namespace: shop, name: webhook}
    namespaceSelector:
      matchExpressions:
        - {key: cert-manager.io/disable-validation, operator: DoesNotExist}
