apiVersion: gateway.networking.k8s.io/v1alpha2
kind: BackendTLSPolicy
metadata:
  name: payments
  namespace: shop
spec:
  targetRef:
    group: ""
    kind: Service
    name: payments
    namespace: shop
  tls:
    hostname: pay.example.com
    caCertRefs:
      - {group: "", kind: ConfigMap, name: payments-ca}
