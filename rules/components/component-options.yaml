summary: A component is given a feature gate, flag, admission plugin or API version with which it no longer starts.
link: https://kubernetes.io/docs/reference/command-line-tools-reference/feature-gates-removed/
explanation: |
  A gate is locked once its feature is stable, and removed a few releases later. From then on the
  component exits at once, even if the gate only asks for the default. A name that kmigrate does not
  know gets no finding.
example: |
  apiVersion: kubelet.config.k8s.io/v1beta1
  kind: KubeletConfiguration
  failCgroupV1: true
  featureGates:
    SeccompDefault: true
match:
  kind.sigs.k8s.io/*: [Cluster]
  kind.x-k8s.io/*: [Cluster]
  kubeadm.k8s.io/*: [ClusterConfiguration, InitConfiguration, JoinConfiguration]
  kubelet.config.k8s.io/*: [KubeletConfiguration]
  kubeproxy.config.k8s.io/*: [KubeProxyConfiguration]
keywords: [featureGates, runtimeConfig, xtraArgs]
steps:
  - call: report-component-options
  - each: [kubeadmConfigPatches.*, nodes.*.kubeadmConfigPatches.*]
    call: report-component-options
    with: {opened: [kind-v1beta4]}
