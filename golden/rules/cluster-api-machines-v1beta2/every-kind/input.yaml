apiVersion: cluster.x-k8s.io/v1beta1
kind: MachineDeployment
metadata:
  name: workers
spec:
  clusterName: edge
  minReadySeconds: 30
  revisionHistoryLimit: 1
  rolloutAfter: "2026-01-01T00:00:00Z"
  selector:
    matchLabels:
  strategy:
    type: RollingUpdate
    rollingUpdate:
      deletePolicy: Newest
    remediation:
      maxInFlight: 20%
  template:
    metadata:
      labels: {}
    spec:
      clusterName: edge
      failureDomain: ""
      # Jobs take this long.
      nodeDrainTimeout: 1h30m
      nodeVolumeDetachTimeout: 90s
      bootstrap:
        configRef:
          apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
          kind: KubeadmConfigTemplate
          name: workers
      infrastructureRef:
        apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
        kind: DockerMachineTemplate
        name: workers
        namespace: default
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: MachineSet
metadata:
  name: spare
spec:
  clusterName: edge
  deletePolicy: Oldest
  selector: {}
  template:
    spec:
      clusterName: edge
      bootstrap: {dataSecretName: ""}
      infrastructureRef: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: DockerMachineTemplate, name: workers}
