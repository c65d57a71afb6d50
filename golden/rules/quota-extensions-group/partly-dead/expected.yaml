apiVersion: v1
kind: ResourceQuota
metadata:
  name: objects
spec:
  hard:
    count/deployments.extensions: "10"
    count/ingresses.extensions: "4"
    count/ingresses.networking.k8s.io: "4"
