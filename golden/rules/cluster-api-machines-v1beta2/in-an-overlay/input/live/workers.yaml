apiVersion: cluster.x-k8s.io/v1beta1
kind: MachineDeployment
metadata:
  name: workers
spec:
  template:
    spec:
      nodeDrainTimeout: 20m
      infrastructureRef:
        name: large
