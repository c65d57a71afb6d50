apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata:
  name: workers
spec:
  clusterName: edge
  selector: {}
  template:
    spec:
      clusterName: edge
      deletion:
        nodeDrainTimeoutSeconds: 60
      bootstrap:
        dataSecretName: workers
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: DockerMachineTemplate
        name: small
