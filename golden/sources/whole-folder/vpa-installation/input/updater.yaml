apiVersion: apps/v1beta1
kind: Deployment
metadata:
  name: vpa-updater
  namespace: vpa
spec:
  replicas: 1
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
