apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: shop
  annotations:
    kubernetes.io/tls-acme: "true"
    certmanager.k8s.io/cluster-issuer: letsencrypt  # production
    "certmanager.k8s.io/acme-http01-edit-in-place": "true"
spec:
  defaultBackend:
    service: {name: shop, port: {number: 80}}
---
apiVersion: v1
kind: Namespace
metadata:
  name: cert-manager
  labels:
    certmanager.k8s.io/disable-validation: "true"
---
apiVersion: admissionregistration.k8s.io/v1
kind: ValidatingWebhookConfiguration
metadata:
  name: shop
  annotations:
    certmanager.k8s.io/inject-ca-from: shop/webhook
webhooks:
  - name: orders.shop.example.com
    admissionReviewVersions: [v1]
    sideEffects: None
    clientConfig:
      service: {namespace: shop, name: webhook}
    namespaceSelector:
      matchExpressions:
        - {key: certmanager.k8s.io/disable-validation, operator: DoesNotExist}
