apiVersion: resource.k8s.io/v1alpha2
kind: ResourceClaim
metadata:
  name: gpu
spec:
  resourceClassName: gpu.example.com
