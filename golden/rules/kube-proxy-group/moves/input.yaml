apiVersion: componentconfig/v1alpha1
kind: KubeProxyConfiguration
clusterCIDR: 10.244.0.0/16  # the pod network
mode: iptables
