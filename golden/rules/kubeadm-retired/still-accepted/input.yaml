apiVersion: kubeadm.k8s.io/v1alpha2
kind: MasterConfiguration
api:
  bindPort: 6443
---
apiVersion: kubeadm.k8s.io/v1beta1
kind: ClusterStatus
apiEndpoints: {}
