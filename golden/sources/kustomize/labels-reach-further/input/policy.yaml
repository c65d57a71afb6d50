# Under networking.k8s.io, commonLabels would narrow both selectors.
apiVersion: extensions/v1beta1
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
