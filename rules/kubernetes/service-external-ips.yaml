summary: A Service's externalIPs is deprecated.
link: https://kubernetes.io/docs/concepts/services-networking/service/#external-ips
example: |
  apiVersion: v1
  kind: Service
  metadata:
    name: mail
  spec:
    externalIPs: [198.51.100.25]
    ports:
      - port: 25
match:
  v1: [Service]
since: external-ips-deprecated
steps:
  - when: {spec.externalIPs: {placeholder: false, empty: false}}
    hint: spec.externalIPs is deprecated, and some clusters no longer implement it
    advice: Use a Service of type LoadBalancer or NodePort, or a Gateway.
