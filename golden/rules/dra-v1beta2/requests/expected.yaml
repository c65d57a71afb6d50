apiVersion: resource.k8s.io/v1
kind: ResourceClaimTemplate
metadata:
  name: gpus
spec:
  spec:
    devices:
      requests:
        - name: training
          exactly:
            deviceClassName: gpu.example.com
            selectors:
              - cel:
                  expression: device.driver == "gpu.example.com"
            allocationMode: ExactCount
            count: 2  # one for each replica
        - name: either
          firstAvailable:
            - {name: large, deviceClassName: large.example.com}
            - {name: small, deviceClassName: small.example.com}
