summary: An annotation or label has the prefix certmanager.k8s.io, which cert-manager no longer reads.
link: https://cert-manager.io/docs/releases/upgrading/upgrading-0.10-0.11/
explanation: |
  Nothing refuses the old keys. An Ingress that has them just gets no certificate, and a webhook no
  CA bundle.
example: |
  apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata:
    name: shop
    annotations:
      certmanager.k8s.io/cluster-issuer: letsencrypt
  spec:
    defaultBackend:
      service: {name: shop, port: {number: 80}}
match:
  v1: [Namespace, Secret]
  extensions/v1beta1: [Ingress]
  networking.k8s.io/*: [Ingress]
  admissionregistration.k8s.io/*: [MutatingWebhookConfiguration, ValidatingWebhookConfiguration]
  apiextensions.k8s.io/*: [CustomResourceDefinition]
  apiregistration.k8s.io/*: [APIService]
since: new-group
breaks_in: new-group
steps:
  - each: metadata.annotations
    when:
      - '"certmanager.k8s.io/acme-challenge-type"': {exists: true}
      - '"certmanager.k8s.io/acme-dns01-provider"': {exists: true}
    manual: an Ingress can no longer choose its ACME challenge or DNS provider
    advice: Select a solver on the issuer, with spec.acme.solvers[].selector, and remove this.
  - each: metadata.annotations
    move:
      '"certmanager.k8s.io/issuer"': '"cert-manager.io/issuer"'
      '"certmanager.k8s.io/cluster-issuer"': '"cert-manager.io/cluster-issuer"'
      '"certmanager.k8s.io/acme-http01-edit-in-place"': '"acme.cert-manager.io/http01-edit-in-place"'
      '"certmanager.k8s.io/acme-http01-ingress-class"': '"acme.cert-manager.io/http01-ingress-class"'
      '"certmanager.k8s.io/inject-ca-from"': '"cert-manager.io/inject-ca-from"'
      '"certmanager.k8s.io/inject-ca-from-secret"': '"cert-manager.io/inject-ca-from-secret"'
      '"certmanager.k8s.io/inject-apiserver-ca"': '"cert-manager.io/inject-apiserver-ca"'
      '"certmanager.k8s.io/allow-direct-injection"': '"cert-manager.io/allow-direct-injection"'
      '"certmanager.k8s.io/alt-names"': '"cert-manager.io/alt-names"'
      '"certmanager.k8s.io/ip-sans"': '"cert-manager.io/ip-sans"'
      '"certmanager.k8s.io/common-name"': '"cert-manager.io/common-name"'
      '"certmanager.k8s.io/issuer-name"': '"cert-manager.io/issuer-name"'
      '"certmanager.k8s.io/issuer-kind"': '"cert-manager.io/issuer-kind"'
      '"certmanager.k8s.io/certificate-name"': '"cert-manager.io/certificate-name"'
  - each: metadata.labels
    move:
      '"certmanager.k8s.io/certificate-name"': '"cert-manager.io/certificate-name"'
      '"certmanager.k8s.io/disable-validation"': '"cert-manager.io/disable-validation"'
  # The webhook that exempts a namespace must go on finding it by its label.
  - each: webhooks.*.namespaceSelector.matchExpressions.*
    when: {key: {placeholder: false, in: [certmanager.k8s.io/disable-validation]}}
    set: {key: cert-manager.io/disable-validation}
