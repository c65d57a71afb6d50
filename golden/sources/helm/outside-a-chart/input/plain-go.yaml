{{ range .Services }}
---
apiVersion: apps/v1beta2
kind: Deployment
metadata:
  name: {{ .Name }}
spec:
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
