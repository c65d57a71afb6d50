apiVersion: kubeadm.k8s.io/v1beta4
kind: InitConfiguration
nodeRegistration:
  kubeletExtraArgs:
  - name: cloud-provider
    value: external
---
apiVersion: kubeadm.k8s.io/v1beta4
kind: ClusterConfiguration
apiServer:
  extraArgs:
  # A month, as the auditors want it.
  - name: audit-log-maxage
    value: "30"
  - name: authorization-mode
    value: Node,RBAC  # in this order
  - name: profiling
    value: "false"
controllerManager:
  extraArgs:
  - name: bind-address
    value: 0.0.0.0
scheduler: {}
etcd:
  local:
    extraArgs:
    - name: quota-backend-bytes
      value: "8589934592"
---
apiVersion: kubeadm.k8s.io/v1beta4
kind: JoinConfiguration
timeouts:
  discovery: 10m
discovery:
  file:
    kubeConfigPath: /etc/kubernetes/join.conf
---
apiVersion: kubelet.config.k8s.io/v1beta1
kind: KubeletConfiguration
cgroupDriver: systemd
