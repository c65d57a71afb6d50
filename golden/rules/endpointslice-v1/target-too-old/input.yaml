apiVersion: discovery.k8s.io/v1beta1
kind: EndpointSlice
metadata:
  name: db-1
addressType: IPv4
endpoints:
  - addresses: [10.0.0.7]
    topology:
      kubernetes.io/hostname: node-1
      topology.kubernetes.io/zone: eu-west-1a
  - addresses: [10.0.0.8]
    nodeName: node-2
    topology:
      kubernetes.io/hostname: node-2
