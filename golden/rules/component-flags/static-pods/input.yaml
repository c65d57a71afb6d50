apiVersion: v1
kind: Pod
metadata:
  name: kube-apiserver
spec:
  containers:
    - name: app
      image: registry.k8s.io/kube-apiserver:v1.23.17
      command:
        - kube-apiserver
        - --secure-port=6443
        - --insecure-port=0
        - --feature-gates
        - RemoveSelfLink=false
---
apiVersion: v1
kind: Pod
metadata:
  name: kube-controller-manager
spec:
  containers:
    - name: app
      image: example.com/app:2
      command:
        - /bin/sh
        - -c
        - exec /hyperkube controller-manager --port=0 2>&1 | tee --log-file=x
---
apiVersion: apps/v1
kind: Deployment
metadata:
  name: second-scheduler
spec:
  selector:
    matchLabels: {app: second-scheduler}
  template:
    metadata:
      labels: {app: second-scheduler}
    spec:
      containers:
        - name: scheduler
          image: registry.k8s.io/kube-scheduler:v1.21.14
          args: [--scheduler-name=second]
