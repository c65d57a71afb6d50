summary: From Kubernetes 1.36 kind writes kubeadm's v1beta4, so its patches are migrated to that.
link: https://github.com/kubernetes-sigs/kind/pull/4173
explanation: |
  kind applies a patch only if its apiVersion is the one that kind itself writes, and drops any other
  in silence. That is v1beta3 for Kubernetes 1.23 to 1.35, so nothing moves for those targets. A
  patch without an apiVersion applies to every version, and stays as it is.
example: |
  apiVersion: kind.x-k8s.io/v1alpha4
  kind: Cluster
  kubeadmConfigPatches:
    - |
      apiVersion: kubeadm.k8s.io/v1beta3
      kind: InitConfiguration
      nodeRegistration:
        kubeletExtraArgs:
          node-labels: ingress-ready=true
match:
  kind.x-k8s.io/*: [Cluster]
since: kind-v1beta4
holds: [kubeadmConfigPatches.*, nodes.*.kubeadmConfigPatches.*]
