{{- define "shop.partLabels" -}}
{{- $root := .root -}}
app: {{ $root.Chart.Name }}-{{ .part }}
part: {{ .part }}
release: "{{ .root.Release.Name }}"
built-from: {{ .root.Chart.AppVersion | quote }}
{{- end -}}
apiVersion: apps/v1
kind: Deployment
metadata:
  name: other-context
spec:
  selector:
    matchLabels:
      app: {{ $.Chart.Name }}-web
      part: web
      release: "{{ $.Release.Name }}"
  template:
    metadata:
      labels:
        {{- include "shop.partLabels" (dict "root" . "part" "web") | nindent 8 }}
    spec:
      containers:
        - name: main
          image: registry.example.com/shop:{{ .Chart.AppVersion }}
