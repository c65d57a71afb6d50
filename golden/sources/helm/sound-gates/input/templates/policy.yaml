{{- if semverCompare "<1.25-0" .Capabilities.KubeVersion.Version }}
apiVersion: policy/v1beta1
kind: PodSecurityPolicy
metadata:
  name: web
{{- end }}
