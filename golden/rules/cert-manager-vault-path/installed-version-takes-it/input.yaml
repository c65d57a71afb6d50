apiVersion: cert-manager.io/v1alpha2
kind: Issuer
metadata:
  name: first-meaning
spec:
  vault:
    server: https://vault.example.org
    path: pki/sign/billing
    auth:
      kubernetes:
        mountPath: north
        role: billing
        secretRef: {name: vault, key: token}
