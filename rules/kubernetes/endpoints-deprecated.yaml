summary: Endpoints is deprecated, and EndpointSlice takes its place.
link: https://kubernetes.io/blog/2025/04/24/endpoints-deprecation/
explanation: |
  It is still served, and no removal is planned. The control plane copies one that you write to an
  EndpointSlice.
example: |
  apiVersion: v1
  kind: Endpoints
  metadata:
    name: database
  subsets:
    - addresses:
        - ip: 192.0.2.10
      ports:
        - port: 5432
match:
  v1: [Endpoints]
since: endpoints-deprecated
steps:
  - when: {kind: Endpoints}
    hint: Endpoints is deprecated
    advice: Write a discovery.k8s.io/v1 EndpointSlice, with the label kubernetes.io/service-name.
