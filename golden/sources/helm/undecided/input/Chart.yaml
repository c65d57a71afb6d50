apiVersion: v2
name: shop
version: 1.0.0
kubeVersion: "<1.22-0"
dependencies:
  - name: toolbox
    version: 2.x
    repository: https://charts.example.com
  - name: cache
    version: 1.2.0
