apiVersion: gateway.networking.k8s.io/v1
kind: BackendTLSPolicy
metadata:
  name: payments
  namespace: shop
spec:
  targetRefs:
    - group: ""
      kind: Service
      name: payments
  validation:
    hostname: pay.example.com
    caCertificateRefs:
      - {group: "", kind: ConfigMap, name: payments-ca}
