apiVersion: apps/v1
kind: DaemonSet
metadata:
  name: existing
spec:
  selector:
    matchLabels:
      app: existing
  updateStrategy:
    type: OnDelete
  template:
    metadata:
      labels:
        app: existing
        chart: {{ template "shop.edition" . }}
    spec:
      containers:
        - name: main
          image: registry.example.com/shop:{{ .Chart.AppVersion }}
