apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: office
spec:
  podSelector: {}
  ingress:
    - from:
        - ipBlock: {cidr: 192.0.2.17/24}
