summary: A kind patch names a version of kubeadm's configuration that kind no longer writes.
link: https://kind.sigs.k8s.io/docs/user/configuration/#kubeadm-config-patches
explanation: |
  kind drops such a patch in silence, and the cluster starts without what it sets.
example: |
  apiVersion: kind.x-k8s.io/v1alpha4
  kind: Cluster
  kubeadmConfigPatchesJSON6902:
    - group: kubeadm.k8s.io
      version: v1beta3
      kind: ClusterConfiguration
      patch: |
        - {op: add, path: /apiServer/certSANs/-, value: kind.example.com}
match:
  kind.x-k8s.io/*: [Cluster]
keywords: [kubeadm.k8s.io]
steps:
  - each: [kubeadmConfigPatches, nodes.*.kubeadmConfigPatches]
    steps:
      - when: {"*": {written: 'apiVersion: *.?kubeadm\.k8s\.io/v1beta[12]'}}
        unless: {"*": {written: 'apiVersion: *.?kubeadm\.k8s\.io/v1beta[34]'}}
        breaks_in: kind-v1beta3
        manual: from Kubernetes 1.23 kind does not apply a patch for kubeadm's v1beta1 or v1beta2
        advice: Remove the patch's apiVersion, so that it applies to every version.
      - when: {"*": {written: 'apiVersion: *.?kubeadm\.k8s\.io/v1beta3'}}
        unless: {"*": {written: 'apiVersion: *.?kubeadm\.k8s\.io/v1beta4'}}
        breaks_in: kind-v1beta4
        manual: from Kubernetes 1.36 kind does not apply a patch for kubeadm's v1beta3
        advice: Remove the patch's apiVersion, or run kmigrate with that target.
  - each: [kubeadmConfigPatchesJSON6902, nodes.*.kubeadmConfigPatchesJSON6902]
    when: {"*": {where: {version: {written: ^v1beta3$}, group: {written: ^kubeadm}}}}
    unless: {"*.version": {written: ^v1beta4$}}
    breaks_in: kind-v1beta4
    manual: from Kubernetes 1.36 kind does not apply a JSON patch for kubeadm's v1beta3
    advice: Name v1beta4, in which extraArgs and kubeletExtraArgs are lists of name and value.
