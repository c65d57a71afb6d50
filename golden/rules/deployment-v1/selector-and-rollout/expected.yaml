# The storefront.
apiVersion: apps/v1
kind: Deployment
metadata:
  name: storefront
spec:
  replicas: 8  # sized for the sale
  selector:
    matchLabels:
      app: storefront
      tier: "web"
  strategy:
    rollingUpdate:
      maxSurge: 1
      maxUnavailable: 1
  template:
    metadata:
      labels:
        app: storefront
        tier: "web"
    spec:
      containers:
        - name: storefront
          image: shop.example.com/storefront:4.2
