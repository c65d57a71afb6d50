port: 8080
hosts:
  - name: shop.example.com
    paths:
      - {path: /, port: http}
      - {path: /api, port: 9000}
