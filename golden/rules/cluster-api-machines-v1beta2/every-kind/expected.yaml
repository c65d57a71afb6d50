apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineDeployment
metadata:
  name: workers
spec:
  clusterName: edge
  selector:
    matchLabels:
  deletion:
    order: Newest
  remediation:
    maxInFlight: 20%
  rollout:
    strategy:
      type: RollingUpdate
    after: "2026-01-01T00:00:00Z"
  template:
    spec:
      clusterName: edge
      deletion:
        # Jobs take this long.
        nodeDrainTimeoutSeconds: 5400
        nodeVolumeDetachTimeoutSeconds: 90
      bootstrap:
        configRef:
          apiGroup: bootstrap.cluster.x-k8s.io
          kind: KubeadmConfigTemplate
          name: workers
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: DockerMachineTemplate
        name: workers
      minReadySeconds: 30
---
apiVersion: cluster.x-k8s.io/v1beta2
kind: MachineSet
metadata:
  name: spare
spec:
  clusterName: edge
  deletion:
    order: Oldest
  selector: {}
  template:
    spec:
      clusterName: edge
      bootstrap: {dataSecretName: ""}
      infrastructureRef: {apiGroup: infrastructure.cluster.x-k8s.io, kind: DockerMachineTemplate, name: workers}
