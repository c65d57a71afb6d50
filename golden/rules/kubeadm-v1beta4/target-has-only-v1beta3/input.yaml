apiVersion: kubeadm.k8s.io/v1beta3
kind: InitConfiguration
nodeRegistration:
  kubeletExtraArgs:
    cloud-provider: external
---
apiVersion: kubeadm.k8s.io/v1beta3
kind: ClusterConfiguration
apiServer:
  timeoutForControlPlane: 4m0s
  extraArgs:
    # A month, as the auditors want it.
    audit-log-maxage: 30
    authorization-mode: Node,RBAC  # in this order
    profiling: false
controllerManager:
  extraArgs: {bind-address: 0.0.0.0}
scheduler: {}
etcd:
  local:
    extraArgs:
      quota-backend-bytes: "8589934592"
---
apiVersion: kubeadm.k8s.io/v1beta3
kind: JoinConfiguration
discovery:
  timeout: 10m
  file:
    kubeConfigPath: /etc/kubernetes/join.conf
---
apiVersion: kubelet.config.k8s.io/v1beta1
kind: KubeletConfiguration
cgroupDriver: systemd
