{{- define "shop.apiVersion" -}}
extensions/v1beta1
{{- end -}}
