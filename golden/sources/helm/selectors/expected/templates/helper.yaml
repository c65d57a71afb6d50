apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: helper
spec:
  serviceName: shop
  selector:
    matchLabels:
      app.kubernetes.io/name: {{ include "shop.name" . }}
      app.kubernetes.io/instance: {{ .Release.Name }}
  updateStrategy:
    type: OnDelete
  template:
    metadata:
      labels: {{- include "shop.labels" . | nindent 8 }}
    spec:
      containers:
        - name: main
          image: registry.example.com/shop:{{ .Chart.AppVersion }}
