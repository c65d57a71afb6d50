{{- range $name := .Values.workers }}
{{- with $ }}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: {{ $name }}
spec:
  selector:
    matchLabels:
      app: {{ $name }}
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
