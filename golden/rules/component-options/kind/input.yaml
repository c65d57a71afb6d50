apiVersion: kind.x-k8s.io/v1alpha4
kind: Cluster
featureGates:
  GRPCContainerProbe: true
runtimeConfig:
  resource.k8s.io/v1alpha2: "true"
nodes:
  - role: control-plane
    kubeadmConfigPatches:
      - |
        kind: ClusterConfiguration
        apiServer:
          extraArgs:
            enable-admission-plugins: NodeRestriction,SecurityContextDeny
      - |
        apiVersion: kubelet.config.k8s.io/v1beta1
        kind: KubeletConfiguration
        failCgroupV1: true
        featureGates: {CPUManager: true}
