apiVersion: v1
kind: ConfigMap
metadata:
  name: web-settings
  ownerReferences:
    - apiVersion: extensions/v1beta1
      kind: Deployment
      name: web
      uid: 6f1c2d3e-0000-4000-8000-000000000001
