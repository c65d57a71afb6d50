apiVersion: extensions/v1beta1
kind: Deployment
metadata:
  name: type
spec:
  strategy:
    type: {{ .Values.type }}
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
