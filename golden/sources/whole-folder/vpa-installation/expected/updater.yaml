apiVersion: apps/v1
kind: Deployment
metadata:
  name: vpa-updater
  namespace: vpa
spec:
  replicas: 1
  selector:
    matchLabels:
      app: vpa-updater
  template:
    metadata:
      labels:
        app: vpa-updater
    spec:
      serviceAccountName: vpa
      containers:
        - name: updater
          image: example.com/vpa-updater:0.6.3
          ports:
            - {name: metrics, containerPort: 8943}
