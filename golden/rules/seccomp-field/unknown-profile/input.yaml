apiVersion: v1
kind: Pod
metadata:
  name: web
  annotations:
    seccomp.security.alpha.kubernetes.io/pod: strict
spec:
  containers:
    - name: web
      image: example.com/web:1.0
