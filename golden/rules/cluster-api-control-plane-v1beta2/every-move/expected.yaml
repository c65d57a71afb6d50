apiVersion: controlplane.cluster.x-k8s.io/v1beta2
kind: KubeadmControlPlane
metadata:
  name: edge
spec:
  version: v1.33.1
  rollout:
    strategy:
      type: RollingUpdate
      rollingUpdate:
        maxSurge: 0
    before:
      certificatesExpiryDays: 21
  remediation:
    maxRetry: 3
    retryPeriodSeconds: 120
    minHealthyPeriodSeconds: 3600
  machineTemplate:
    metadata:
      labels: {tier: control}
    spec:
      infrastructureRef:
        apiGroup: infrastructure.cluster.x-k8s.io
        kind: DockerMachineTemplate
        name: control-plane
      deletion:
        nodeDrainTimeoutSeconds: 600
  kubeadmConfigSpec:
    initConfiguration:
      timeouts:
        controlPlaneComponentHealthCheckSeconds: 1200  # slow disks
    clusterConfiguration:
      etcd:
        local:
          extraArgs:
          - name: quota-backend-bytes
            value: "8589934592"
    joinConfiguration:
      timeouts:
        controlPlaneComponentHealthCheckSeconds: 1200
