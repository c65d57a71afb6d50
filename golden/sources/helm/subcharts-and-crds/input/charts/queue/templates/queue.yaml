apiVersion: apps/v1beta2
kind: StatefulSet
metadata:
  name: queue
spec:
  serviceName: queue
  replicas: {{ .Values.replicas }}
  template:
    metadata:
      labels:
        app: queue
    spec:
      containers:
        - name: main
          image: registry.example.com/shop:{{ .Chart.AppVersion }}
---
apiVersion: {{ .Values.budgetApiVersion }}
kind: PodDisruptionBudget
metadata:
  name: queue
spec:
  minAvailable: 1
  selector:
    matchLabels:
      app: web
