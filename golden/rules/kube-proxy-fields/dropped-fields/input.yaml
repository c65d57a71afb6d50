apiVersion: kubeproxy.config.k8s.io/v1alpha1
kind: KubeProxyConfiguration
conntrack:
  max: null
  maxPerCore: 32768
mode: iptables
resourceContainer: /kube-proxy
udpIdleTimeout: 250ms
