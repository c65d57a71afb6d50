apiVersion: v1
kind: ConfigMap
metadata:
  name: kube-proxy
data:
  config.conf: |-  # mounted by the DaemonSet
    # Tuned for the edge nodes.
    apiVersion: kubeproxy.config.k8s.io/v1alpha1
    kind: KubeProxyConfiguration

    mode: "iptables"  # ipvs was tried
    udpIdleTimeout: 250ms
    clusterCIDR: 10.244.0.0/16
  notes.txt: |
    Not YAML: {at all
---
apiVersion: v1
kind: ConfigMap
metadata:
  name: kubeadm-config
data:
  ClusterConfiguration: |
    apiServer:
      extraArgs:
        # Asked for by the auditors.
        audit-log-maxage: "30"
    apiVersion: kubeadm.k8s.io/v1beta3
    kind: ClusterConfiguration
