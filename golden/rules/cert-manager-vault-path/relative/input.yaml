apiVersion: cert-manager.io/v1alpha2
kind: Issuer
metadata:
  name: with-the-move
spec:
  vault:
    server: https://vault.example.org
    path: pki/sign/billing
    auth:
      kubernetes:
        mountPath: cluster-north  # one for each cluster
        role: billing
        secretRef: {name: vault, key: token}
---
apiVersion: cert-manager.io/v1
kind: Issuer
metadata:
  name: moved-earlier
spec:
  vault:
    server: https://vault.example.org
    path: pki/sign/billing
    auth:
      kubernetes:
        mountPath: "auth/k8s-${CLUSTER}"
        role: billing
        secretRef: {name: vault, key: token}
