apiVersion: external-secrets.io/v1alpha1
kind: PushSecret
metadata:
  name: database
spec:
  secretStoreRefs:
    - name: vault
  selector:
    secret: {name: database}
---
apiVersion: generators.external-secrets.io/v1alpha1
kind: Password
metadata:
  name: database
spec:
  length: 32
