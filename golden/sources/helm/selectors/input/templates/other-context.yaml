{{- define "shop.partLabels" -}}
{{- $root := .root -}}
app: {{ $root.Chart.Name }}-{{ .part }}
part: {{ .part }}
release: "{{ .root.Release.Name }}"
built-from: {{ .root.Chart.AppVersion | quote }}
{{- end -}}
apiVersion: apps/v1beta2
kind: Deployment
metadata:
  name: other-context
spec:
  template:
    metadata:
      labels:
        {{- include "shop.partLabels" (dict "root" . "part" "web") | nindent 8 }}
    spec:
      containers:
        - name: main
          image: registry.example.com/shop:{{ .Chart.AppVersion }}
