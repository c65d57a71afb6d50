apiVersion: networking.k8s.io/v1beta1
kind: IPAddress
metadata:
  name: 10.96.0.9
spec:
  parentRef:
    resource: services
    namespace: default
    name: web
