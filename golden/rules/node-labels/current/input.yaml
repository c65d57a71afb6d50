apiVersion: v1
kind: Pod
metadata:
  name: web
spec:
  nodeSelector:
    kubernetes.io/os: linux
    beta.kubernetes.io/fluentd-ds-ready: "true"
  containers:
    - name: web
      image: example.com/web:1.0
