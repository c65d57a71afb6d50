apiVersion: resource.k8s.io/v1beta1
kind: ResourceClaimTemplate
metadata:
  name: gpus
spec:
  spec:
    devices:
      requests:
        - name: training
          deviceClassName: gpu.example.com
          allocationMode: ExactCount
          count: 2  # one for each replica
          selectors:
            - cel:
                expression: device.driver == "gpu.example.com"
        - name: either
          firstAvailable:
            - {name: large, deviceClassName: large.example.com}
            - {name: small, deviceClassName: small.example.com}
