apiVersion: controlplane.cluster.x-k8s.io/v1beta1
kind: KubeadmControlPlane
metadata:
  name: edge
spec:
  version: v1.33.1
  rolloutBefore:
    certificatesExpiryDays: 21
  rolloutStrategy:
    rollingUpdate:
      maxSurge: 0
  remediationStrategy:
    maxRetry: 3
    retryPeriod: 2m
    minHealthyPeriod: 1h
  machineTemplate:
    metadata:
      labels: {tier: control}
    nodeDrainTimeout: 10m
    infrastructureRef:
      apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
      kind: DockerMachineTemplate
      name: control-plane
  kubeadmConfigSpec:
    clusterConfiguration:
      clusterName: edge
      apiServer:
        timeoutForControlPlane: 20m  # slow disks
      etcd:
        local:
          extraArgs:
            quota-backend-bytes: "8589934592"
