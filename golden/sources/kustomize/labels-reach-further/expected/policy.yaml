# Under networking.k8s.io, commonLabels would narrow both selectors.
apiVersion: networking.k8s.io/v1
kind: NetworkPolicy
metadata:
  name: ledger
spec:
  podSelector:
    matchLabels: {app: ledger}
  ingress:
    - from:
        - podSelector:
            matchLabels: {app: gateway}
