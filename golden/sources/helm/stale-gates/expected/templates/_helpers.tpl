{{- define "shop.ingress.apiVersion" -}}
{{- if semverCompare "<1.14-0" .Capabilities.KubeVersion.GitVersion -}}
{{- print "extensions/v1beta1" -}}
{{- else -}}
{{- print "networking.k8s.io/v1" -}}
{{- end -}}
{{- end -}}

{{- define "shop.workload.apiVersion" -}}
{{- if semverCompare ">=1.8-0" .Capabilities.KubeVersion.GitVersion -}}
apps/v1
{{- else -}}
extensions/v1beta1
{{- end -}}
{{- end -}}
