apiVersion: extensions/v1beta1
kind: DaemonSet
metadata:
  name: existing
spec:
  selector:
    matchLabels:
      app: existing
      chart: {{ template "shop.edition" . }}
  template:
    metadata:
      labels:
        app: existing
        chart: {{ template "shop.edition" . }}
    spec:
      containers:
        - name: main
          image: registry.example.com/shop:{{ .Chart.AppVersion }}
