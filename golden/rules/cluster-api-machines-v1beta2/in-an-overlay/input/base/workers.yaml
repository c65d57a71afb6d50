apiVersion: cluster.x-k8s.io/v1beta1
kind: MachineDeployment
metadata:
  name: workers
spec:
  clusterName: edge
  selector: {}
  template:
    spec:
      clusterName: edge
      nodeDrainTimeout: 1m
      bootstrap:
        dataSecretName: workers
      infrastructureRef:
        apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
        kind: DockerMachineTemplate
        name: small
