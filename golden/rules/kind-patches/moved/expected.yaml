apiVersion: kind.x-k8s.io/v1alpha4
kind: Cluster
nodes:
  - role: control-plane
    kubeadmConfigPatches:
      - |
        apiVersion: kubeadm.k8s.io/v1beta4
        kind: InitConfiguration
        nodeRegistration:
          kubeletExtraArgs:
          - name: node-labels
            value: ingress-ready=true  # for the controller's selector
      - |
        kind: ClusterConfiguration
        apiServer:
          extraArgs:
            audit-log-maxage: "7"
