{{ range .Services }}
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: {{ .Name }}
spec:
  selector:
    matchLabels:
      app: {{ .Name }}
  template:
    metadata:
      labels:
        app: {{ .Name }}
        build: {{ .Build }}
    spec:
      containers:
        - name: main
          image: registry.example.com/shop:{{ .Build }}
---
apiVersion: extensions/v1beta1
kind: Ingress
metadata:
  name: {{ .Name }}
spec:
  rules:
    - http:
        paths:
          - path: /
            backend:
              serviceName: web
              servicePort: {{ .Port }}
{{ end }}
