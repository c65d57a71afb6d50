apiVersion: cluster.x-k8s.io/v1beta1
kind: ClusterClass
metadata: {name: from-a-variable}
spec:
  controlPlane:
    ref: {apiVersion: controlplane.cluster.x-k8s.io/v1beta1, kind: KubeadmControlPlaneTemplate, name: first}
  patches:
    - name: flags
      definitions:
        - selector: {apiVersion: controlplane.cluster.x-k8s.io/v1beta1, kind: KubeadmControlPlaneTemplate}
          jsonPatches:
            - op: add
              path: /spec/template/spec/kubeadmConfigSpec/clusterConfiguration/apiServer/extraArgs
              valueFrom: {variable: flags}
---
apiVersion: controlplane.cluster.x-k8s.io/v1beta1
kind: KubeadmControlPlaneTemplate
metadata: {name: first}
spec:
  template:
    spec:
      kubeadmConfigSpec:
        clusterConfiguration:
          apiServer: {certSANs: [localhost]}
---
apiVersion: cluster.x-k8s.io/v1beta1
kind: ClusterClass
metadata: {name: into-an-empty-list}
spec:
  controlPlane:
    ref: {apiVersion: controlplane.cluster.x-k8s.io/v1beta1, kind: KubeadmControlPlaneTemplate, name: second}
  patches:
    - name: commands
      definitions:
        - selector: {apiVersion: controlplane.cluster.x-k8s.io/v1beta1, kind: KubeadmControlPlaneTemplate}
          jsonPatches:
            - {op: add, path: /spec/template/spec/kubeadmConfigSpec/preKubeadmCommands/-, value: swapoff -a}
---
apiVersion: controlplane.cluster.x-k8s.io/v1beta1
kind: KubeadmControlPlaneTemplate
metadata: {name: second}
spec:
  template:
    spec:
      kubeadmConfigSpec:
        format: cloud-config
        preKubeadmCommands: []
