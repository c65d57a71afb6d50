apiVersion: apps/v1
kind: Deployment
metadata:
  name: optional
spec:
  {{- with .Values.optional }}
  strategy:
    {{- toYaml . | nindent 4 }}
  {{- end }}
  selector:
    matchLabels:
      app: optional
  {{- if not .Values.optional }}
  strategy:
    rollingUpdate:
      maxSurge: 1
      maxUnavailable: 1
  {{- end }}
  template:
    metadata:
      labels:
        app: optional
    spec:
      containers:
        - name: main
          image: registry.example.com/shop:{{ .Chart.AppVersion }}
