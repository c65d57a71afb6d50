apiVersion: extensions/v1beta1
kind: Deployment
metadata:
  name: vpa-recommender
  namespace: vpa
spec:
  replicas: 1  # a second one would overwrite the checkpoints
  strategy:
    type: Recreate
  template:
    metadata:
      labels:
        app: vpa-recommender
    spec:
      serviceAccountName: vpa
      containers:
        - name: recommender
          image: example.com/vpa-recommender:0.6.3
          ports:
            - {name: metrics, containerPort: 8942}
