apiVersion: extensions/v1beta1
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
  template:
    metadata:
      labels:
        app: optional
    spec:
      containers:
        - name: main
          image: registry.example.com/shop:{{ .Chart.AppVersion }}
