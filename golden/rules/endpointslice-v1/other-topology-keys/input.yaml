apiVersion: discovery.k8s.io/v1beta1
kind: EndpointSlice
metadata:
  name: db-1
addressType: IPv4
endpoints:
  - addresses: [10.0.0.7]
    topology:
      topology.kubernetes.io/region: eu-west-1
      topology.kubernetes.io/zone: eu-west-1a
