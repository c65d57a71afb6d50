summary: BackendTLSPolicy changed shape after v1alpha2.
link: https://gateway-api.sigs.k8s.io/api-types/backendtlspolicy/
example: |
  apiVersion: gateway.networking.k8s.io/v1alpha2
  kind: BackendTLSPolicy
  metadata:
    name: shop
  spec:
    targetRef:
      group: ""
      kind: Service
      name: shop
    tls:
      hostname: shop.example.com
      wellKnownCACerts: System
match:
  gateway.networking.k8s.io/v1alpha2: [BackendTLSPolicy]
to: gateway.networking.k8s.io/v1alpha3
unfinished:
  - spec.targetRef: {exists: true}
  - spec.tls: {exists: true}
breaks_in: backend-tls-reshaped
steps:
  # A move onto a field that is set succeeds only if the two agree.
  - when: {spec.targetRef.namespace: {exists: true}, metadata.namespace: {exists: false}}
    refuse: a policy now applies only within its own namespace, and this one does not name that
    advice: Put the policy in its target's namespace, and run kmigrate again.
  - move: {spec.targetRef.namespace: metadata.namespace}
  - move: {spec.targetRef: spec.targetRefs.0, spec.tls: spec.validation}
  - each: spec.validation
    move: {caCertRefs: caCertificateRefs, wellKnownCACerts: wellKnownCACertificates}
