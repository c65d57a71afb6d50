apiVersion: apps/v1beta1
kind: StatefulSet
metadata:
  name: helper
spec:
  serviceName: shop
  template:
    metadata:
      labels: {{- include "shop.labels" . | nindent 8 }}
    spec:
      containers:
        - name: main
          image: registry.example.com/shop:{{ .Chart.AppVersion }}
