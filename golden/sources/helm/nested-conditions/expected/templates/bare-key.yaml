apiVersion: apps/v1
kind: Deployment
metadata:
  name: bare-key
spec:
  strategy:
    rollingUpdate:
      maxSurge: 1
      maxUnavailable: 1
    {{- if .Values.prefix }}
    type: RollingUpdate
    {{- end }}
  selector:
    matchLabels:
      app: cart
  template:
    metadata:
      labels:
        app: cart
    spec:
      containers:
        - name: main
          image: registry.example.com/cart:1
