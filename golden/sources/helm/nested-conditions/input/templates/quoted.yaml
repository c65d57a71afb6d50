apiVersion: extensions/v1beta1
kind: Deployment
metadata:
  name: quoted
spec:
  strategy:
    type: {{ .Values.rollout | quote }}
  template:
    metadata:
      labels:
        app: cart
    spec:
      containers:
        - name: main
          image: registry.example.com/cart:1
