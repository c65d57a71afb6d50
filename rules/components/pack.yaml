# The files that Kubernetes' own programs read. No API server serves these versions: `since` and
# `removed` are the releases in which the program began and ceased to accept them.
title: Kubernetes
milestones:
  proxy-gates-as-map: "1.10"
  no-conntrack-max: "1.15"
  no-resource-container: "1.16"
  no-openstack-auth-provider: "1.19"
  no-extensions-group: "1.22"
  kind-v1beta3: "1.23"
  no-scheduler-policy: "1.23"
  no-exec-v1alpha1: "1.24"
  no-single-locks: "1.24"
  no-userspace-proxy: "1.26"
  no-cloud-auth-providers: "1.26"
  no-kubelet-iptables-bits: "1.28"
  no-double-locks: "1.28"
  no-unlimited-swap: "1.30"
  no-run-once: "1.32"
  no-cloud-volume-limits: "1.32"
  no-streaming-timeout: "1.34"
  cgroup-v1-fails: "1.35"
  ipvs-deprecated: "1.35"
  kind-v1beta4: "1.36"
  proxy-default-announced: "1.37"
  event-rate-unlimited: "1.37"
  no-ecdsa-gate: "1.37"
apis:
  apiserver.config.k8s.io/v1: {kinds: [WebhookAdmissionConfiguration], since: "1.17"}
  apiserver.config.k8s.io/v1alpha1:
    - {kinds: [WebhookAdmission], removed: "1.36"}
    - {kinds: [AuthenticationConfiguration, AuthorizationConfiguration, TracingConfiguration]}
  audit.k8s.io/v1: {kinds: [Policy], since: "1.12"}
  audit.k8s.io/v1alpha1: {kinds: [Policy], removed: "1.24"}
  audit.k8s.io/v1beta1: {kinds: [Policy], removed: "1.24"}
  componentconfig/v1alpha1:
    - {kinds: [KubeProxyConfiguration], removed: "1.9"}
    - {kinds: [KubeSchedulerConfiguration], removed: "1.13"}
  kubeadm.k8s.io/v1alpha1: {kinds: [MasterConfiguration, NodeConfiguration], removed: "1.12"}
  kubeadm.k8s.io/v1alpha2: {kinds: [MasterConfiguration, NodeConfiguration], removed: "1.13"}
  kubeadm.k8s.io/v1alpha3:
    kinds: [ClusterConfiguration, ClusterStatus, InitConfiguration, JoinConfiguration]
    removed: "1.15"
  kubeadm.k8s.io/v1beta1:
    kinds: [ClusterConfiguration, ClusterStatus, InitConfiguration, JoinConfiguration]
    since: "1.13"
    removed: "1.22"
  kubeadm.k8s.io/v1beta2:
    kinds: [ClusterConfiguration, ClusterStatus, InitConfiguration, JoinConfiguration]
    since: "1.15"
    removed: "1.27"
  kubeadm.k8s.io/v1beta3:
    kinds: [ClusterConfiguration, InitConfiguration, JoinConfiguration]
    since: "1.22"
    removed: "1.37"
  # The end of the chain: the v1 that 1.37 added is a placeholder, which kubeadm refuses.
  kubeadm.k8s.io/v1beta4:
    kinds: [ClusterConfiguration, InitConfiguration, JoinConfiguration]
    since: "1.31"
  kubelet.config.k8s.io/v1: {kinds: [CredentialProviderConfig], since: "1.26"}
  kubeproxy.config.k8s.io/v1alpha1: {kinds: [KubeProxyConfiguration], since: "1.9"}
  kubescheduler.config.k8s.io/v1: {kinds: [KubeSchedulerConfiguration], since: "1.25"}
  kubescheduler.config.k8s.io/v1alpha1:
    {kinds: [KubeSchedulerConfiguration], since: "1.12", removed: "1.19"}
  kubescheduler.config.k8s.io/v1alpha2:
    {kinds: [KubeSchedulerConfiguration], since: "1.18", removed: "1.19"}
  kubescheduler.config.k8s.io/v1beta1:
    {kinds: [KubeSchedulerConfiguration], since: "1.19", removed: "1.23"}
  kubescheduler.config.k8s.io/v1beta2:
    {kinds: [KubeSchedulerConfiguration], since: "1.22", removed: "1.28"}
  kubescheduler.config.k8s.io/v1beta3:
    {kinds: [KubeSchedulerConfiguration], since: "1.23", removed: "1.29"}
