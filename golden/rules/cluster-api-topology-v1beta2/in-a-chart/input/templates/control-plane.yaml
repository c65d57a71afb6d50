apiVersion: controlplane.cluster.x-k8s.io/v1beta1
kind: KubeadmControlPlaneTemplate
metadata:
  name: {{ .Release.Name }}
spec:
  template:
    spec:
      kubeadmConfigSpec:
        clusterConfiguration:
          apiServer:
            certSANs:
              - localhost
          controllerManager:
            extraArgs:
              cloud-provider: {{ .Values.provider }}
        {{- if .Values.bastion }}
        preKubeadmCommands:
          - ssh-keyscan bastion
        {{- end }}
