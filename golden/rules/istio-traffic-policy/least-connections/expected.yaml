apiVersion: networking.istio.io/v1
kind: DestinationRule
metadata:
  name: shop
spec:
  host: shop
  trafficPolicy:
    loadBalancer: {simple: LEAST_REQUEST}
  subsets:
    - name: canary
      trafficPolicy:
        portLevelSettings:
          - port: {number: 80}
            loadBalancer: {simple: LEAST_REQUEST}
