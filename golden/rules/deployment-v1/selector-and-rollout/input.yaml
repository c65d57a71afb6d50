# The storefront.
apiVersion: extensions/v1beta1
kind: Deployment
metadata:
  name: storefront
spec:
  replicas: 8  # sized for the sale
  template:
    metadata:
      labels:
        app: storefront
        tier: "web"
    spec:
      containers:
        - name: storefront
          image: shop.example.com/storefront:4.2
