apiVersion: kind.x-k8s.io/v1alpha4
kind: Cluster
kubeadmConfigPatchesJSON6902:
  - group: kubeadm.k8s.io
    version: v1beta3
    kind: ClusterConfiguration
    patch: "[{op: add, path: /apiServer/certSANs/-, value: kind.example.com}]"
