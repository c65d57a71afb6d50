apiVersion: v1
kind: ResourceQuota
metadata:
  name: objects
spec:
  hard:
    count/deployments.extensions: "10"
    count/ingresses.extensions: "2"
    count/deployments.apps: "10"
    count/ingresses.networking.k8s.io: "2"
