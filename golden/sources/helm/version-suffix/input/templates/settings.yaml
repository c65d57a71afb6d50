apiVersion: v1
kind: ConfigMap
metadata:
  name: settings
data:
  newImage: {{ semverCompare ">=3.0" .Values.image.tag | quote }}
  # kmigrate: ignore[helm-version-suffix]
  vanilla: {{ semverCompare ">=1.0" .Capabilities.KubeVersion.Version | quote }}
