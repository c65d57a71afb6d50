apiVersion: extensions/v1beta1
kind: NetworkPolicy
metadata:
  name: deny-all
spec:
  podSelector: {}
