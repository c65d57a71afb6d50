apiVersion: v1
kind: Pod
metadata:
  name: dns
  namespace: kube-system
spec:
  priorityClassName: system-cluster-critical
  containers:
    - name: dns
      image: example.com/dns:1.0
