apiVersion: resource.k8s.io/v1alpha3
kind: ResourceClaim
metadata:
  name: gpu
spec:
  controller: gpu.example.com
