{{- define "shop.ingress.apiVersion" -}}
{{- print "networking.k8s.io/v1" -}}
{{- end -}}

{{- define "shop.workload.apiVersion" -}}
apps/v1
{{- end -}}
