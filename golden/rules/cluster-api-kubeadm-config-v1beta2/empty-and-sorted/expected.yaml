apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
kind: KubeadmConfig
metadata:
  name: first
spec:
  diskSetup:
    filesystems:
      - {device: /dev/sdb, filesystem: ext4, label: etcd}
  initConfiguration:
    bootstrapTokens:
      - token: abcdef.0123456789abcdef
        ttlSeconds: 86400
    nodeRegistration:
      taints: []  # runs workloads too
      kubeletExtraArgs:
        - name: cloud-provider
          value: external
        # For the cloud controller.
        - name: provider-id
          value: "docker://{{ local_hostname }}"
  joinConfiguration:
    controlPlane: {}
    timeouts:
      tlsBootstrapSeconds: 300
---
apiVersion: bootstrap.cluster.x-k8s.io/v1beta2
kind: KubeadmConfigTemplate
metadata:
  name: nothing-left
# the provider fills this in
