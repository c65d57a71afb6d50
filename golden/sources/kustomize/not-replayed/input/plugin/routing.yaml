apiVersion: plugins.example.com/v1
kind: Routing
metadata:
  name: routing
kinds: [Ingress]
