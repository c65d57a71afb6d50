apiVersion: gateway.networking.k8s.io/v1alpha2
kind: UDPRoute
metadata:
  name: two-rules
spec:
  rules:
    - backendRefs: [{name: dns, port: 53}]
    - backendRefs: [{name: dns-spare, port: 53}]
---
apiVersion: gateway.networking.k8s.io/v1alpha2
kind: TCPRoute
metadata:
  name: no-backend
spec:
  rules:
    - {}
---
apiVersion: gateway.networking.k8s.io/v1alpha2
kind: TLSRoute
metadata:
  name: no-host
spec:
  rules:
    - backendRefs: [{name: payments, port: 443}]
---
apiVersion: gateway.networking.k8s.io/v1alpha3
kind: TLSRoute
metadata:
  name: address
spec:
  hostnames: [192.0.2.7]
  rules:
    - backendRefs: [{name: payments, port: 443}]
