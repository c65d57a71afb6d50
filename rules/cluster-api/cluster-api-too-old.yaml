summary: Cluster API's alpha versions can no longer be converted by a current release.
link: https://cluster-api.sigs.k8s.io/reference/versions
example: |
  apiVersion: cluster.x-k8s.io/v1alpha4
  kind: Cluster
  metadata:
    name: edge
match:
  cluster.x-k8s.io/v1alpha*: [Cluster, ClusterClass, Machine, MachineDeployment, MachineDrainRule, MachineHealthCheck, MachinePool, MachineSet]
  addons.cluster.x-k8s.io/v1alpha*: [ClusterResourceSet, ClusterResourceSetBinding]
  bootstrap.cluster.x-k8s.io/v1alpha*: [KubeadmConfig, KubeadmConfigTemplate]
  controlplane.cluster.x-k8s.io/v1alpha*: [KubeadmControlPlane, KubeadmControlPlaneTemplate]
manual: >-
  Upgrade the management cluster to Cluster API 1.4, which serves both, and read the object back
  as v1beta1. Then run kmigrate again.
