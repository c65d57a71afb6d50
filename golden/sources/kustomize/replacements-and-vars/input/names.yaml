apiVersion: v1
kind: ConfigMap
metadata:
  name: names
data:
  service: ledger-green
  track: green
