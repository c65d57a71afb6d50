{{- define "shop.port" -}}
{{ .Values.port }}
{{- end -}}
