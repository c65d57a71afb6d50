title: Cluster API
addon: true
newest: "1.14"
# Other providers share the bootstrap, controlplane and ipam groups. One of their kinds stands beside
# kubeadm's, so that the version as a whole does not count as removed.
apis:
  cluster.x-k8s.io/v1alpha3: {kinds: &core [Cluster, ClusterClass, Machine, MachineDeployment, MachineDrainRule, MachineHealthCheck, MachinePool, MachineSet], removed: "1.5"}
  cluster.x-k8s.io/v1alpha4: {kinds: *core, removed: "1.6"}
  cluster.x-k8s.io/v1beta1: {kinds: *core, removed: "1.16"}
  cluster.x-k8s.io/v1beta2: {kinds: *core, since: "1.11"}
  bootstrap.cluster.x-k8s.io/v1alpha3: [{kinds: &config [KubeadmConfig, KubeadmConfigTemplate], removed: "1.5"}, kinds: TalosConfig]
  bootstrap.cluster.x-k8s.io/v1alpha4: [{kinds: *config, removed: "1.6"}, kinds: EKSConfig]
  bootstrap.cluster.x-k8s.io/v1beta1: [{kinds: *config, removed: "1.16"}, kinds: RKE2Config]
  bootstrap.cluster.x-k8s.io/v1beta2: {kinds: *config, since: "1.11"}
  controlplane.cluster.x-k8s.io/v1alpha3: [{kinds: &plane [KubeadmControlPlane, KubeadmControlPlaneTemplate], removed: "1.5"}, kinds: TalosControlPlane]
  controlplane.cluster.x-k8s.io/v1alpha4: [{kinds: *plane, removed: "1.6"}, kinds: AWSManagedControlPlane]
  controlplane.cluster.x-k8s.io/v1beta1: [{kinds: *plane, removed: "1.16"}, kinds: RKE2ControlPlane]
  controlplane.cluster.x-k8s.io/v1beta2: {kinds: *plane, since: "1.11"}
  addons.cluster.x-k8s.io/v1alpha3: {kinds: &sets [ClusterResourceSet, ClusterResourceSetBinding], removed: "1.5"}
  addons.cluster.x-k8s.io/v1alpha4: {kinds: *sets, removed: "1.6"}
  addons.cluster.x-k8s.io/v1beta1: {kinds: *sets, removed: "1.16"}
  addons.cluster.x-k8s.io/v1beta2: {kinds: *sets, since: "1.11"}
  ipam.cluster.x-k8s.io/v1beta1: {kinds: [IPAddress, IPAddressClaim], removed: "1.16"}
  ipam.cluster.x-k8s.io/v1beta2: {kinds: [IPAddress, IPAddressClaim], since: "1.11"}
  runtime.cluster.x-k8s.io/v1beta2: {kinds: [ExtensionConfig], since: "1.11"}
