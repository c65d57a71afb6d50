apiVersion: apps/v1
kind: Deployment
metadata:
  name: rolling
spec:
  strategy:
{{ toYaml .Values.rolling | indent 4 }}
  selector:
    matchLabels:
      app: rolling
  template:
    metadata:
      labels:
        app: rolling
    spec:
      containers:
        - name: main
          image: registry.example.com/shop:{{ .Chart.AppVersion }}
