summary: Certificates and issuers moved to cert-manager.io/v1, which renamed several fields.
link: https://cert-manager.io/docs/releases/upgrading/remove-deprecated-apis/
example: |
  apiVersion: cert-manager.io/v1alpha2
  kind: Certificate
  metadata:
    name: shop
  spec:
    secretName: shop-tls
    dnsNames: [shop.example.com]
    keyAlgorithm: ecdsa
    keySize: 256
    issuerRef:
      name: internal-ca
match:
  cert-manager.io/v1alpha2: &kinds [Certificate, CertificateRequest, ClusterIssuer, Issuer]
  cert-manager.io/v1alpha3: *kinds
  cert-manager.io/v1beta1: *kinds
to: cert-manager.io/v1
unfinished:
  - spec.organization: {exists: true}
  - spec.keyAlgorithm: {exists: true}
  - spec.keyEncoding: {exists: true}
  - spec.keySize: {exists: true}
  - spec.uriSANs: {exists: true}
  - spec.emailSANs: {exists: true}
  - spec.csr: {exists: true}
  - spec.acme.solvers.*.dns01.acmedns: {exists: true}
  - spec.acme.solvers.*.dns01.azuredns: {exists: true}
  - spec.acme.solvers.*.dns01.clouddns: {exists: true}
steps:
  - each: spec
    breaks_in: only-v1
    steps:
      - map:
          keyAlgorithm: {rsa: RSA, ecdsa: ECDSA}
          keyEncoding: {pkcs1: PKCS1, pkcs8: PKCS8}
      - move:
          organization: subject.organizations
          keyAlgorithm: privateKey.algorithm
          keyEncoding: privateKey.encoding
          keySize: privateKey.size
          uriSANs: uris
          emailSANs: emailAddresses
          csr: request
  - each: spec.acme.solvers.*.dns01
    breaks_in: only-v1
    move: {acmedns: acmeDNS, azuredns: azureDNS, clouddns: cloudDNS}
  - since: keys-rotate
    when: {kind: Certificate, spec.privateKey.rotationPolicy: {exists: false}}
    hint: a Certificate now gets a new private key at each renewal, where it used to keep its key
    advice: Set spec.privateKey.rotationPolicy to Never on those whose key is pinned somewhere.
