apiVersion: apps/v1
kind: Deployment
metadata:
  name: vpa-admission-controller
  namespace: vpa
spec:
  replicas: 2
  selector:
    matchLabels:
      app: vpa-admission-controller
  strategy:
    rollingUpdate:
      maxSurge: 1
      maxUnavailable: 1
  template:
    metadata:
      labels:
        app: vpa-admission-controller
    spec:
      serviceAccountName: vpa
      containers:
        - name: admission-controller
          image: example.com/vpa-admission-controller:0.6.3
          ports:
            - {name: metrics, containerPort: 8944}
