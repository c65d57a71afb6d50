apiVersion: resource.k8s.io/v1beta1
kind: ResourceClaim
metadata:
  name: gpus
spec:
  devices:
    requests:
      - name: gpu
        deviceClassName: gpu.example.com
        count: 2
