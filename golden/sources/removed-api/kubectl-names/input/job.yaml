apiVersion: v1
kind: Pod
metadata:
  name: check
spec:
  containers:
    - name: app
      image: registry.k8s.io/kubectl:v1.30.0
      args: [get, hpa.v2beta2.autoscaling]
