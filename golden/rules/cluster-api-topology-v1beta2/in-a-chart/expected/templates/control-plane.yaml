apiVersion: controlplane.cluster.x-k8s.io/v1beta2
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
              - name: cloud-provider
                value: {{ .Values.provider }}
        {{- if .Values.bastion }}
        preKubeadmCommands:
          - ssh-keyscan bastion
        {{- end }}
