apiVersion: apps/v1
kind: Deployment
metadata:
  name: cleared
spec:
  strategy:
    type: {{ .Values.type }}
    {{- if ne (toString .Values.type) "Recreate" }}
    rollingUpdate:
      maxSurge: 1
      maxUnavailable: 1
    {{- end }}
    {{- if ne .Values.type "RollingUpdate" }}
    rollingUpdate: null
    {{- end }}
  selector:
    matchLabels:
      app: cleared
  template:
    metadata:
      labels:
        app: cleared
    spec:
      containers:
        - name: main
          image: registry.example.com/shop:{{ .Chart.AppVersion }}
