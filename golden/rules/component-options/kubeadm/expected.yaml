apiVersion: kubeadm.k8s.io/v1beta4
kind: ClusterConfiguration
featureGates:
  EtcdLearnerMode: true
apiServer:
  extraArgs:
    - name: feature-gates
      value: ServiceTopology=true, SidecarContainers=false,OurOwnGate=true
    - name: disable-admission-plugins
      value: PodPreset
    - name: insecure-port
      value: "0"
    - name: runtime-config
      value: api/all=true,settings.k8s.io/v1alpha1=true,policy/v1beta1/podsecuritypolicies=true
controllerManager:
  extraArgs:
    - name: pod-eviction-timeout
      value: 1m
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
