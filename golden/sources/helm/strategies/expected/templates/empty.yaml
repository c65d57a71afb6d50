apiVersion: apps/v1
kind: Deployment
metadata:
  name: empty
spec:
  strategy:
    {{- if .Values.empty }} {{- toYaml .Values.empty | nindent 4 }}
    {{- else }}
    rollingUpdate:
      maxSurge: 1
      maxUnavailable: 1
    {{- end }}
  selector:
    matchLabels:
      app: empty
  template:
    metadata:
      labels:
        app: empty
    spec:
      containers:
        - name: main
          image: registry.example.com/shop:{{ .Chart.AppVersion }}
