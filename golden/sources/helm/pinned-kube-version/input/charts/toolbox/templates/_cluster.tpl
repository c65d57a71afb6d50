{{- define "toolbox.kubeVersion" -}}
{{- coalesce (.Values.global).kubeVersion .Values.kubeVersion .Capabilities.KubeVersion.Version -}}
{{- end -}}

{{- define "toolbox.ingress.apiVersion" -}}
{{- if semverCompare "<1.19-0" (include "toolbox.kubeVersion" .) -}}
networking.k8s.io/v1beta1
{{- else -}}
networking.k8s.io/v1
{{- end -}}
{{- end -}}

{{- define "toolbox.backend" -}}
{{- if eq (include "toolbox.ingress.apiVersion" .root) "networking.k8s.io/v1" -}}
service:
  name: {{ .name }}
  port:
    number: {{ .port }}
{{- else -}}
serviceName: {{ .name }}
servicePort: {{ .port }}
{{- end -}}
{{- end -}}
