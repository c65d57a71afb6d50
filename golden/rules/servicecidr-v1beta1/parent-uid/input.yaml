apiVersion: networking.k8s.io/v1alpha1
kind: IPAddress
metadata:
  name: 10.96.0.9
spec:
  parentRef:
    resource: services
    namespace: default
    name: web
    uid: 6f1c2d3e-0000-4000-8000-000000000001
