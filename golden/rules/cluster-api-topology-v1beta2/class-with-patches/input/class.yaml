apiVersion: cluster.x-k8s.io/v1beta1
kind: ClusterClass
metadata:
  name: standard
spec:
  controlPlane:
    ref: {apiVersion: controlplane.cluster.x-k8s.io/v1beta1, kind: KubeadmControlPlaneTemplate, name: standard}
    namingStrategy: {template: "{{ .cluster.name }}-{{ .random }}"}
  infrastructure:
    ref: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: DockerClusterTemplate, name: standard, namespace: default}
  workers:
    machineDeployments:
      - class: worker
        template:
          metadata:
            labels: {role: worker}
          bootstrap:
            ref: {apiVersion: bootstrap.cluster.x-k8s.io/v1beta1, kind: KubeadmConfigTemplate, name: worker}
          infrastructure:
            ref: {apiVersion: infrastructure.cluster.x-k8s.io/v1beta1, kind: DockerMachineTemplate, name: worker}
  patches:
    - name: flags
      definitions:
        - selector:
            apiVersion: controlplane.cluster.x-k8s.io/v1beta1
            kind: KubeadmControlPlaneTemplate
            matchResources: {controlPlane: true}
          jsonPatches:
            - op: add
              path: /spec/template/spec/kubeadmConfigSpec/clusterConfiguration/apiServer/extraArgs
              value:
                v: "2"
                audit-log-maxage: "30"  # a month
            - op: add
              path: /spec/template/spec/kubeadmConfigSpec/clusterConfiguration/scheduler
              value:
                extraArgs:
                  profiling: "false"
        - selector:
            apiVersion: bootstrap.cluster.x-k8s.io/v1beta1
            kind: KubeadmConfigTemplate
            matchResources: {machineDeploymentClass: {names: [worker]}}
          jsonPatches:
            - op: add
              path: /spec/template/spec/joinConfiguration/nodeRegistration/kubeletExtraArgs/max-pods
              value: "60"
        - selector:
            apiVersion: infrastructure.cluster.x-k8s.io/v1beta1
            kind: DockerMachineTemplate
            matchResources: {machineDeploymentClass: {names: [worker]}}
          jsonPatches:
            - {op: add, path: /spec/template/spec/customImage, valueFrom: {variable: image}}
