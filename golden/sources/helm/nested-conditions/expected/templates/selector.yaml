apiVersion: apps/v1
kind: Deployment
metadata:
  name: selector
spec:
  {{- if .Values.ownSelector }}
  selector:
    matchLabels:
      app: cart
  {{- end }}
  {{- if not .Values.ownSelector }}
  selector:
    matchLabels:
      app: cart
  {{- end }}
  template:
    metadata:
      labels:
        app: cart
        {{- if .Values.canary }}
        track: canary
        {{- end }}
    spec:
      containers:
        - name: main
          image: registry.example.com/cart:1
