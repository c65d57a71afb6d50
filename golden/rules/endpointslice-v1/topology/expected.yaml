apiVersion: discovery.k8s.io/v1
kind: EndpointSlice
metadata:
  name: db-1
addressType: IPv4
endpoints:
  - addresses: [10.0.0.7]
    nodeName: node-1
    zone: eu-west-1a
  - addresses: [10.0.0.8]
    nodeName: node-2
