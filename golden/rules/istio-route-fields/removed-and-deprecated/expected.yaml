apiVersion: networking.istio.io/v1
kind: VirtualService
metadata:
  name: shop
spec:
  hosts: [shop]
  http:
    - headers:
        request:
          add:
            x-team: shop
        response:
          remove: [server]
      route:
        - destination: {host: shop}
          headers:
            response:
              add:
                x-frame-options: DENY
                x-served-by: shop
      mirror: {host: shop-next}
      mirrorPercentage:
        value: 10
      fault:
        abort:
          httpStatus: 503
          percentage:
            value: 5  # for the drill
        delay:
          fixedDelay: 2s
          percentage: {value: 0.1}
      corsPolicy:
        allowOrigins:
          - exact: https://shop.example.com
          - exact: "*"
