apiVersion: networking.k8s.io/v1alpha1
kind: ClusterCIDR
metadata:
  name: extra
spec:
  perNodeHostBits: 8
  ipv4: 10.244.0.0/16
