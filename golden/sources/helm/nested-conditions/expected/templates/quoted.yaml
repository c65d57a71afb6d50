apiVersion: apps/v1
kind: Deployment
metadata:
  name: quoted
spec:
  strategy:
    type: {{ .Values.rollout | quote }}
    {{- if ne (toString .Values.rollout) "Recreate" }}
    rollingUpdate:
      maxSurge: 1
      maxUnavailable: 1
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
