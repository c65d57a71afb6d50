{{- range $name := .Values.workers }}
{{- with $ }}
---
apiVersion: apps/v1beta2
kind: Deployment
metadata:
  name: {{ $name }}
spec:
  template:
    metadata:
      labels:
        app: {{ $name }}
    spec:
      containers:
        - name: main
          image: registry.example.com/shop:{{ .Chart.AppVersion }}
{{- end }}
{{- end }}
