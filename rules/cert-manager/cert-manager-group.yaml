summary: cert-manager moved from certmanager.k8s.io to cert-manager.io.
link: https://cert-manager.io/docs/releases/upgrading/upgrading-0.10-0.11/
explanation: |
  The same release dropped the first way to configure ACME challenges, which was split between the
  Certificate and its issuer. Objects that rest on it are left for a person. From cert-manager 1.0,
  cert-manager-v1 follows.

  The old group put the commonName among the DNS names, where clients look for it. Where it can be a
  host name and is not listed there, it is added.
example: |
  apiVersion: certmanager.k8s.io/v1alpha1
  kind: Certificate
  metadata:
    name: shop
  spec:
    secretName: shop-tls
    dnsNames: [shop.example.com]
    issuerRef:
      group: certmanager.k8s.io
      name: internal-ca
match:
  certmanager.k8s.io/v1alpha1: [Certificate, CertificateRequest, ClusterIssuer, Issuer]
to: cert-manager.io/v1alpha2
unfinished:
  - spec.issuerRef.group: {placeholder: false, in: [certmanager.k8s.io]}
  - spec.acme.config: {exists: true}
  - spec.acme.http01: {exists: true}
  - spec.acme.dns01: {exists: true}
breaks_in: new-group
steps:
  - when: {spec.acme.config: {exists: true}}
    refuse: a Certificate no longer says how its ACME challenges are solved
    advice: >-
      Give its issuer an item of spec.acme.solvers for each item here, with the domains as
      selector.dnsNames. Then remove spec.acme, and run kmigrate again.
  - when: [{spec.acme.http01: {exists: true}}, {spec.acme.dns01: {exists: true}}]
    unless: {spec.acme.solvers: {empty: false}}
    refuse: an issuer's http01 and dns01 are gone, and solvers need what its Certificates configured
    advice: >-
      Write spec.acme.solvers, with an http01.ingress or a dns01 provider in each, and run kmigrate
      again.
  - remove: [spec.acme.http01, spec.acme.dns01]
    review: http01 and dns01 are gone, so every Certificate of this issuer now uses its solvers
    advice: Check that the solvers cover the Certificates that had a spec.acme of their own.
  - when: {spec.issuerRef.group: {placeholder: false, in: [certmanager.k8s.io]}}
    set: {spec.issuerRef.group: cert-manager.io}
  - each: spec
    when:
      $.apiVersion: certmanager.k8s.io/v1alpha1
      commonName: {written: '^(\*\.)?([\w.-]|\$\{[^}]*\}|\{\{[^{}]*\}\})+$'}
    unless: {isCA: {placeholder: false, in: [true]}}
    call: add-to-list
    with: {from: [commonName], to: [dnsNames]}
    note: The commonName was always one of the DNS names, and now only if it is listed.
  - when: {apiVersion: certmanager.k8s.io/v1alpha1}
    hint: cert-manager.io is another API group, so the objects in certmanager.k8s.io stay behind
    advice: Delete them once the new ones are ready, and keep their Secrets.
