apiVersion: v1
kind: Endpoints
metadata:
  name: orders
subsets:
  - addresses: [{ip: 192.0.2.10}]
    ports: [{port: 5432}]
