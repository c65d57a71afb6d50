apiVersion: kubeadm.k8s.io/v1beta3
kind: ClusterConfiguration
featureGates:
  EtcdLearnerMode: true
apiServer:
  extraArgs:
    feature-gates: ServiceTopology=true, SidecarContainers=false,OurOwnGate=true
    disable-admission-plugins: PodPreset
    insecure-port: "0"
    runtime-config: api/all=true,settings.k8s.io/v1alpha1=true,policy/v1beta1/podsecuritypolicies=true
controllerManager:
  extraArgs:
    pod-eviction-timeout: 1m
---
apiVersion: kubeadm.k8s.io/v1beta4
kind: JoinConfiguration
nodeRegistration:
  kubeletExtraArgs:
    - {name: container-runtime, value: remote}
    - {name: pod-infra-container-image, value: "registry.k8s.io/pause:3.10"}
---
apiVersion: kubeproxy.config.k8s.io/v1alpha1
kind: KubeProxyConfiguration
mode: nftables
featureGates:
  EndpointSliceProxying: true
  NFTablesProxyMode: true
