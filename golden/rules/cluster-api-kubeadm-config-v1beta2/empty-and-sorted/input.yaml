apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
kind: KubeadmConfig
metadata:
  name: first
spec:
  useExperimentalRetryJoin: true
  files: []
  diskSetup:
    filesystems:
      - {device: /dev/sdb, filesystem: ext4, label: etcd, partition: ""}
  clusterConfiguration:
    apiVersion: kubeadm.k8s.io/v1beta3
    kind: ClusterConfiguration
    networking:
      podSubnet: 10.244.0.0/16
    dns: {}
    etcd:
      local: {}
  initConfiguration:
    bootstrapTokens:
      - token: abcdef.0123456789abcdef
        ttl: 24h
    nodeRegistration:
      taints: []  # runs workloads too
      kubeletExtraArgs:
        # For the cloud controller.
        provider-id: "docker://{{ local_hostname }}"
        cloud-provider: external
  joinConfiguration:
    controlPlane:
      localAPIEndpoint: {}
    discovery:
      timeout: 5m
    nodeRegistration: {}
---
apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
kind: KubeadmConfigTemplate
metadata:
  name: nothing-left
spec:
  template:
    spec:
      joinConfiguration:
        nodeRegistration: {}  # the provider fills this in
