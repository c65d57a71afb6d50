{{- define "shop.budget" -}}
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: {{ . }}
spec:
  minAvailable: 1
  selector:
    matchLabels:
      app: web
{{- end -}}

{{- define "shop.pod" -}}
selector:
  matchLabels:
    app: {{ .Release.Name }}
{{- if not .Values.persistent }}
strategy:
  rollingUpdate:
    maxSurge: 1
    maxUnavailable: 1
{{- end }}
{{- if .Values.persistent }}
updateStrategy:
  type: OnDelete
{{- end }}
template:
  metadata:
    labels:
      app: {{ .Release.Name }}
  spec:
    containers:
      - {name: main, image: registry.example.com/shop:1}
{{- end -}}

{{- define "shop.backend" -}}
service:
  name: {{ .name }}
  port:
    {{ ternary "number" "name" (regexMatch "^[0-9]+$" (toString .port)) }}: {{ .port }}
{{- end -}}
