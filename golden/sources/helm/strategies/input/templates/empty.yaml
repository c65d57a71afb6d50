apiVersion: extensions/v1beta1
kind: Deployment
metadata:
  name: empty
spec:
  strategy: {{- toYaml .Values.empty | nindent 4 }}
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
