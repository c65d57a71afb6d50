summary: External Secrets' v1beta1 nests dataFrom under extract, and has another template engine.
link: https://external-secrets.io/v0.15.0/guides/v1beta1/
explanation: |
  A template that names no engine ran on v1, which passes values as bytes and has other functions.
  Up to 0.15 that engine is written out. Later releases lack it, so such a template is left for a
  person, unless it has nothing to evaluate.

  PushSecret and the generators are current at v1alpha1. From 0.16, external-secrets-v1 follows.
example: |
  apiVersion: external-secrets.io/v1alpha1
  kind: ExternalSecret
  metadata:
    name: database
  spec:
    secretStoreRef:
      name: vault
    dataFrom:
      - key: shop/database
match:
  external-secrets.io/v1alpha1: [ClusterSecretStore, ExternalSecret, SecretStore]
to: external-secrets.io/v1beta1
unfinished:
  - spec.dataFrom.*.key: {exists: true}
  - spec.provider.kubernetes.auth.serviceAccount.serviceAccount: {exists: true}
breaks_in: no-v1alpha1
steps:
  - each: spec.target.template
    when:
      - templateFrom: {empty: false}
      - "**": {placeholder: true}
      - "**": {placeholder: false, matches: '\{\{'}
    steps:
      - since: one-template-engine
        when: &unstated
          .: {where: {engineVersion: {exists: false}}}
          $.apiVersion: external-secrets.io/v1alpha1
        refuse: this template runs on engine v1, the default in v1alpha1, and only v2 is left
        advice: >-
          Port it: values are now strings; base64encode, base64decode, fromJSON and toJSON are
          b64enc, b64dec, fromJson and toJson; toBytes, pemPrivateKey and pemCertificate are gone.
          Then set engineVersion to v2, and run kmigrate again.
      - when: *unstated
        set: {engineVersion: v1}
        before: [data, templateFrom]
        note: The default template engine is now v2, so v1 is written out.
  - each: spec.dataFrom.*
    when: {key: {exists: true}}
    move: {.: extract}
  - each: spec.provider.kubernetes.auth.serviceAccount
    move: {serviceAccount.*: "*"}
