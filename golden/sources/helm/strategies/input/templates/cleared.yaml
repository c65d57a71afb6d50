apiVersion: extensions/v1beta1
kind: Deployment
metadata:
  name: cleared
spec:
  strategy:
    type: {{ .Values.type }}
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
