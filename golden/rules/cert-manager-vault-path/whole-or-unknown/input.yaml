apiVersion: cert-manager.io/v1
kind: Issuer
metadata:
  name: whole
spec:
  vault:
    server: https://vault.example.org
    path: pki/sign/billing
    auth:
      kubernetes:
        mountPath: /v1/auth/north
        role: billing
        secretRef: {name: vault, key: token}
---
apiVersion: cert-manager.io/v1
kind: Issuer
metadata:
  name: no-slash
spec:
  vault:
    server: https://vault.example.org
    path: pki/sign/billing
    auth:
      kubernetes:
        mountPath: v1/auth/north
        role: billing
        secretRef: {name: vault, key: token}
---
apiVersion: cert-manager.io/v1
kind: Issuer
metadata:
  name: unknown
spec:
  vault:
    server: https://vault.example.org
    path: pki/sign/billing
    auth:
      kubernetes:
        mountPath: ${MOUNT}
        role: billing
        secretRef: {name: vault, key: token}
