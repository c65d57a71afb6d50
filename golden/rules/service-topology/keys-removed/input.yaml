apiVersion: v1
kind: Service
metadata:
  name: keys
spec:
  topologyKeys: [topology.kubernetes.io/zone, "*"]
  ports:
    - port: 8080
