apiVersion: v2
name: shop
version: 1.0.0
appVersion: "3.1"
dependencies:
  - {name: queue, version: 0.3.0, alias: orders}
