apiVersion: extensions/v1beta1
kind: Deployment
metadata:
  name: bare-key
spec:
  strategy:
    {{- if .Values.prefix }}
    type: RollingUpdate
    {{- end }}
  template:
    metadata:
      labels:
        app: cart
    spec:
      containers:
        - name: main
          image: registry.example.com/cart:1
