title: cert-manager
addon: true
newest: "1.21"
milestones:
  new-group: "0.11"
  whole-vault-path: "0.12"
  only-v1: "1.6"
  keys-rotate: "1.18"
apis:
  certmanager.k8s.io/v1alpha1:
    kinds: [Certificate, CertificateRequest, Challenge, ClusterIssuer, Issuer, Order]
    removed: "0.11"
  cert-manager.io/v1alpha2:
    kinds: &kinds [Certificate, CertificateRequest, ClusterIssuer, Issuer]
    since: "0.11"
    removed: "1.6"
  cert-manager.io/v1alpha3: {kinds: *kinds, since: "0.13", removed: "1.6"}
  cert-manager.io/v1beta1: {kinds: *kinds, since: "0.16", removed: "1.6"}
  cert-manager.io/v1: {kinds: *kinds, since: "1.0"}
  acme.cert-manager.io/v1alpha2: {kinds: [Challenge, Order], since: "0.11", removed: "1.6"}
  acme.cert-manager.io/v1alpha3: {kinds: [Challenge, Order], since: "0.13", removed: "1.6"}
  acme.cert-manager.io/v1beta1: {kinds: [Challenge, Order], since: "0.16", removed: "1.6"}
  acme.cert-manager.io/v1: {kinds: [Challenge, Order], since: "1.0"}
