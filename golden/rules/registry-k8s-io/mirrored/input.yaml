apiVersion: v1
kind: Pod
metadata:
  name: mirrored
spec:
  containers:
    - name: app
      image: mirror.example.com/k8s.gcr.io/pause:3.6
