title: External Secrets
addon: true
newest: "2.9"
milestones:
  no-v1alpha1: "0.16"
  one-template-engine: "0.16"
  no-value-map: "0.16"
  no-alibaba-or-device42: "2.0"
apis:
  external-secrets.io/v1alpha1:
    - {kinds: [ClusterSecretStore, ExternalSecret, SecretStore], removed: "0.16"}
    - {kinds: [ClusterPushSecret, PushSecret]}
  external-secrets.io/v1beta1:
    kinds: &kinds [ClusterExternalSecret, ClusterSecretStore, ExternalSecret, SecretStore]
    since: "0.5"
    removed: "0.17"
  external-secrets.io/v1: {kinds: *kinds, since: "0.16"}
