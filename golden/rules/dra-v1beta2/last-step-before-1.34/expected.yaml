apiVersion: resource.k8s.io/v1beta2
kind: ResourceClaim
metadata:
  name: gpus
spec:
  devices:
    requests:
      - name: gpu
        exactly:
          deviceClassName: gpu.example.com
          count: 2
