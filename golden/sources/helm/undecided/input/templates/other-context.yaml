{{- define "shop.labels" -}}
part: {{ .part }}
{{- end -}}
apiVersion: apps/v1beta2
kind: Deployment
metadata:
  name: nine
spec:
  template:
    metadata:
      labels:
        {{- include "shop.labels" (merge (dict "part" "web") .) | nindent 8 }}
    spec:
      containers:
        - name: main
          image: registry.example.com/shop:{{ .Chart.AppVersion }}
