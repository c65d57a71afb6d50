apiVersion: gateway.networking.k8s.io/v1alpha2
kind: BackendTLSPolicy
metadata:
  name: elsewhere
  namespace: edge
spec:
  targetRef: {group: "", kind: Service, name: payments, namespace: shop}
  tls: {hostname: pay.example.com, wellKnownCACerts: System}
---
apiVersion: gateway.networking.k8s.io/v1alpha2
kind: BackendTLSPolicy
metadata:
  name: unstated
spec:
  targetRef: {group: "", kind: Service, name: payments, namespace: shop}
  tls: {hostname: pay.example.com, wellKnownCACerts: System}
