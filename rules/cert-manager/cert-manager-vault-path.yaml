summary: A Vault issuer's mountPath is relative to /v1/auth, and cert-manager takes it as the whole path.
link: https://cert-manager.io/docs/configuration/vault/
explanation: |
  cert-manager 0.11 logged in at /v1/auth/MOUNT/login. From 0.12 it logs in at MOUNT/login, with the
  same apiVersion, so the old value leads nowhere.
example: |
  apiVersion: cert-manager.io/v1
  kind: ClusterIssuer
  metadata:
    name: vault
  spec:
    vault:
      server: https://vault.example.com
      path: pki/sign/shop
      auth:
        kubernetes:
          mountPath: production
          role: cert-manager
          secretRef: {name: vault-token, key: token}
match:
  cert-manager.io/*: [ClusterIssuer, Issuer]
since: whole-vault-path
breaks_in: whole-vault-path
steps:
  - each: spec.vault.auth.kubernetes.mountPath
    when: {.: {written: '^(?!v1/)\w'}}
    replace: {.: {'^(auth/)?': /v1/auth/}}
    review: mountPath is now the whole path, so it gets /v1/auth/ in front
    advice: Check that this is where Vault's Kubernetes auth method is mounted.
