apiVersion: apps/v1
kind: Deployment
metadata:
  name: type
spec:
  strategy:
    type: {{ .Values.type }}
    {{- if ne (toString .Values.type) "Recreate" }}
    rollingUpdate:
      maxSurge: 1
      maxUnavailable: 1
    {{- end }}
  selector:
    matchLabels:
      app: type
  template:
    metadata:
      labels:
        app: type
    spec:
      containers:
        - name: main
          image: registry.example.com/shop:{{ .Chart.AppVersion }}
