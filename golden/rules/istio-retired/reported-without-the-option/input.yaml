apiVersion: authentication.istio.io/v1alpha1
kind: MeshPolicy
metadata:
  name: default
---
apiVersion: rbac.istio.io/v1alpha1
kind: ServiceRole
metadata:
  name: viewer
