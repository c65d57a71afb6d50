apiVersion: kubeadm.k8s.io/v1beta1
kind: ClusterConfiguration
dns:
  type: CoreDNS
