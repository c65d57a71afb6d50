apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata:
  name: workers
spec:
  template:
    spec:
      deletion:
        nodeDrainTimeoutSeconds: 1200
      infrastructureRef:
        name: large
