apiVersion: v1
kind: Pod
metadata:
  name: exporter
spec:
  containers:
    - name: app
      image: example.com/kube-apiserver-exporter
      args: [--target=kube-apiserver, --logtostderr, --port=8080]
---
apiVersion: v1
kind: Pod
metadata:
  name: waiter
spec:
  containers:
    - name: app
      image: example.com/app:2
      command: [wait-for, kube-apiserver, --port=6443]
