apiVersion: extensions/v1beta1
kind: Deployment
metadata:
  name: recreate
spec:
  strategy:
{{ toYaml .Values.recreate | indent 4 }}
  selector:
    matchLabels:
      app: recreate
  template:
    metadata:
      labels:
        app: recreate
    spec:
      containers:
        - name: main
          image: registry.example.com/shop:{{ .Chart.AppVersion }}
