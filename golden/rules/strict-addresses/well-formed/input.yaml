apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: office
spec:
  podSelector: {}
  ingress:
    - from:
        - ipBlock: {cidr: 0.0.0.0/0}
        - ipBlock: {cidr: 100.64.0.10/32}
        - ipBlock: {cidr: "2001:0db8:00a0::/48"}
        - ipBlock: {cidr: "${OFFICE}/24"}
        - ipBlock: {cidr: OFFICE}
