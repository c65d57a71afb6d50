apiVersion: networking.istio.io/v1
kind: VirtualService
metadata:
  name: payments
spec:
  hosts: [pay.example.com]
  tls:
    - match:
        - sniHosts: [pay.example.com]
          sourceLabels: {sni_hosts: a-label}
      route:
        - destination: {host: pay.example.com}
  http:
    - route:
        - destination: {host: pay.example.com}
      corsPolicy:
        allowOrigins: [{exact: https://shop.example.com}]
---
apiVersion: networking.istio.io/v1
kind: DestinationRule
metadata:
  name: payments
spec:
  host: pay.example.com
  trafficPolicy:
    portLevelSettings:
      - port: {number: 443}
        connectionPool:
          tcp: {maxConnections: 10}
        tls: {mode: SIMPLE, caCertificates: /etc/ssl/ca.pem}
---
apiVersion: security.istio.io/v1
kind: AuthorizationPolicy
metadata:
  name: read-only
spec:
  selector:
    matchLabels: {app: payments}
  rules:
    - to:
        - operation:
            notMethods: [POST]
